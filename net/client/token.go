package client

import (
	"context"
	"errors"

	"wooords/internal/clientkey"
	"wooords/net/protocol"
)

// A token is the server's part of a signature, or "" until one has been fetched.
type token string

// use makes a signed request, and renews the token when the server says so.
// Only the server knows when one ends, so the device's clock plays no part.
func (t *token) use(ctx context.Context, server endpoint, secret protocol.Secret, request func(signer) error) (err error) {
	sign := func(route string, body []byte) protocol.Credentials {
		return protocol.Sign(clientkey.Builtin(), string(*t), secret, route, body)
	}
	for range 2 {
		if err := t.ensure(ctx, server); err != nil {
			return err
		}
		if err = request(sign); !errors.Is(err, protocol.ErrExpiredToken) {
			break
		}
		*t = ""
	}
	return err
}

func (t *token) ensure(ctx context.Context, server endpoint) error {
	if *t != "" {
		return nil
	}
	issued, err := post(ctx, server, protocol.RouteToken, protocol.Empty{}, nil)
	if err != nil {
		return err
	}
	if issued.Token == "" || issued.Token != plain(issued.Token) {
		return errBadAnswer
	}
	*t = token(issued.Token)
	return nil
}
