package protocol

import "testing"

// vector was computed with Python's hmac, from docs/server.md.
const vector = "Wooords 630dcd2966c4336691125448bbb25b4f.2c70e12b.token.524f03ef1d7b166d74c86469610caffb2d7ea194ca1e2dd51c40ca5dbb09b6e8"

func TestASignatureCoversEveryPart(t *testing.T) {
	key, secret, body := ClientKey("key"), make(Secret, SecretSize), []byte("{}")
	for i := range secret {
		secret[i] = byte(i)
	}
	signed := Sign(key, "token", secret, "/v1/hello", body)
	if signed.Header() != vector || !signed.Verify(key, secret, "/v1/hello", body) {
		t.Fatalf("got %s, want %s and that it verifies", signed.Header(), vector)
	}
	retokened := signed
	retokened.Token = "other"
	for part, verified := range map[string]bool{
		"key":    signed.Verify(ClientKey("other"), secret, "/v1/hello", body),
		"secret": signed.Verify(key, secret[1:], "/v1/hello", body),
		"route":  signed.Verify(key, secret, "/v1/delete", body),
		"body":   signed.Verify(key, secret, "/v1/hello", []byte("{ }")),
		"token":  retokened.Verify(key, secret, "/v1/hello", body),
	} {
		if verified {
			t.Errorf("it verifies with another %s", part)
		}
	}
}

func FuzzParseCredentials(f *testing.F) {
	for _, seed := range []string{vector, "", "Bearer a.b.c.d", "Wooords a.b.c", "Wooords a.b.c.d.e"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, header string) {
		if c, err := ParseCredentials(header); (err == nil) != (c.Header() == header) && header != (Credentials{}).Header() {
			t.Errorf("%q was read as %+v, %v", header, c, err)
		}
	})
}
