//go:build linux

package live

import (
	"bytes"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cenkalti/backoff/v5"

	"wooords/internal/clientkey"
	"wooords/internal/testkit/testserver"
	"wooords/net/protocol"
)

func TestTheManualsCaddyfile(t *testing.T) {
	trust := regexp.MustCompile(`--trusted-proxies [\d.]+`).FindString(manual(t))
	process := testserver.Start(t, append(strings.Fields(trust), testserver.RateLimited)...)
	front := startCaddy(t, example(t, "reverse_proxy"), process.URL)

	t.Run("a game syncs", func(t *testing.T) {
		front.trust(t)
		s := &server{t: t, proxy: &proxy{URL: front.URL}}
		phone, laptop := s.device("phone"), s.device("laptop")
		laptop.linkTo(phone)
		phone.play(level1, level2)
		phone.sync()
		laptop.sync()
		wantSettled(t, phone.seen, phone, laptop)
	})

	t.Run("a room is played", func(t *testing.T) {
		front.trust(t)
		playTogether(t, front.URL)
	})

	t.Run("the metrics are hidden", func(t *testing.T) {
		if !strings.Contains(process.Metrics(), "go_goroutines") {
			t.Fatal("the server has no metrics to hide")
		}
		v := front.newVisitor(t)
		for _, path := range []string{"/metrics", "/metrics?x", "/metrics/", "//metrics", "/%6detrics", "/v1/../metrics"} {
			if status, _ := v.send(http.MethodGet, path, nil); status != http.StatusNotFound {
				t.Errorf("%s answers %d", path, status)
			}
		}
	})

	t.Run("the largest body passes", func(t *testing.T) {
		v := front.newVisitor(t)
		v.register()
		body := append([]byte("{}"), bytes.Repeat([]byte(" "), protocol.MaxBodySize-2)...)
		if status, answer := v.post(string(protocol.RouteSync), body); status != http.StatusOK {
			t.Errorf("the answer is %d %s", status, answer)
		}
	})

	t.Run("each address has its own limit", func(t *testing.T) {
		greedy, other := front.newVisitor(t), front.newVisitor(t)
		for players := 0; greedy.register(); players++ {
			greedy.header.Set("X-Forwarded-For", fmt.Sprintf("2001:db8:%x::1", players))
			if players > 1000 {
				t.Fatal("an address that claims to be others has no limit")
			}
		}
		for players := range 50 {
			if !other.register() {
				t.Fatalf("another address is refused after %d players", players)
			}
		}
	})
}

func TestARoomBehindACaddyThatStripsAPrefix(t *testing.T) {
	const site = `play.example.org {
	handle_path /games/words/* {
		reverse_proxy 127.0.0.1:8080
	}
}`
	front := startCaddy(t, site, testserver.Start(t).URL)
	front.trust(t)
	playTogether(t, front.URL+"/games/words")
}

// caddyOptions keep Caddy to one loopback address. It signs its own certificate, so it
// asks nothing of any other host, and changes nothing outside its folder.
const caddyOptions = `{
	admin off
	default_bind %s
	auto_https disable_redirects
	local_certs
	skip_install_trust
	ocsp_stapling off
}
`

// A caddy ends TLS for a server.
type caddy struct {
	URL   string
	roots *x509.CertPool
}

// startCaddy runs a Caddyfile, with only its two addresses changed.
func startCaddy(t *testing.T, site, serverURL string) caddy {
	program, err := exec.LookPath("caddy")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	check(t, err)
	host, home := testserver.OwnAddress(), t.TempDir()
	address := freeAddress(t, host)
	for documented, own := range map[string]string{"play.example.org": address, "127.0.0.1:8080": strings.TrimPrefix(serverURL, "http://")} {
		if strings.Count(site, documented) != 1 {
			t.Fatalf("the Caddyfile must name %s once:\n%s", documented, site)
		}
		site = strings.Replace(site, documented, own, 1)
	}
	check(t, os.WriteFile(filepath.Join(home, "Caddyfile"), []byte(fmt.Sprintf(caddyOptions, host)+site), 0o600))

	process := exec.CommandContext(t.Context(), program, "run")
	process.Dir, process.Env, process.Stderr = home, []string{"HOME=" + home}, t.Output()
	process.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	check(t, process.Start())
	t.Cleanup(func() { _ = process.Wait() }) // the test's end kills it

	roots, err := backoff.Retry(t.Context(), func() (*x509.CertPool, error) { return handshake(home, address) },
		backoff.WithBackOff(backoff.NewConstantBackOff(25*time.Millisecond)), backoff.WithMaxElapsedTime(time.Minute))
	check(t, err)
	return caddy{"https://" + address, roots}
}

// trust has every client accept Caddy's certificate, until the test ends.
func (c caddy) trust(t *testing.T) {
	usual := http.DefaultTransport
	t.Cleanup(func() { http.DefaultTransport = usual })
	http.DefaultTransport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: c.roots}, ForceAttemptHTTP2: true}
}

func freeAddress(t *testing.T, host string) string {
	listener, err := net.Listen("tcp", host+":0")
	check(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// handshake returns the root of Caddy's own authority, once it serves a certificate from that.
func handshake(home, address string) (*x509.CertPool, error) {
	root, err := os.ReadFile(filepath.Join(home, ".local/share/caddy/pki/authorities/local/root.crt"))
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(root)
	conn, err := tls.Dial("tcp", address, &tls.Config{RootCAs: roots})
	if err != nil {
		return nil, err
	}
	return roots, conn.Close()
}

// A visitor speaks the protocol by hand, from a loopback address of its own.
type visitor struct {
	http.Client
	t      *testing.T
	url    string
	header http.Header
	token  protocol.Token
	secret protocol.Secret
}

func (c caddy) newVisitor(t *testing.T) *visitor {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(testserver.OwnAddress())}}
	v := &visitor{t: t, url: c.URL, header: http.Header{}, secret: make(protocol.Secret, protocol.SecretSize)}
	v.Transport = &http.Transport{DialContext: dialer.DialContext, TLSClientConfig: &tls.Config{RootCAs: c.roots}, ForceAttemptHTTP2: true}
	t.Cleanup(v.CloseIdleConnections)
	_, answer := v.send(http.MethodPost, string(protocol.RouteToken), nil)
	check(t, json.Unmarshal(answer, &v.token))
	return v
}

// register makes the visitor a new player, or reports that it is too fast.
func (v *visitor) register() bool {
	_, _ = rand.Read(v.secret) // never fails
	body, err := json.Marshal(protocol.Registration{Secret: v.secret})
	check(v.t, err)
	status, answer := v.post(string(protocol.RouteRegister), body)
	if status != http.StatusOK && status != http.StatusTooManyRequests {
		v.t.Fatalf("registering: %d %s", status, answer)
	}
	return status == http.StatusOK
}

func (v *visitor) post(route string, body []byte) (status int, answer []byte) {
	v.header.Set("Authorization", protocol.Sign(clientkey.Builtin(), v.token.Token, v.secret, route, body).Header())
	return v.send(http.MethodPost, route, body)
}

func (v *visitor) send(method, path string, body []byte) (status int, answer []byte) {
	request, err := http.NewRequest(method, v.url+path, bytes.NewReader(body))
	check(v.t, err)
	request.Header = v.header.Clone()
	response, err := v.Do(request)
	check(v.t, err)
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	check(v.t, err)
	return response.StatusCode, answer
}
