package server_test

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/internal/rules/room"
	"wooords/net/protocol"
	"wooords/net/server"
	"wooords/net/server/internal/gamecenter"
	"wooords/net/server/internal/gamecenter/gamecentertest"
)

// openLogged returns a server, and its log from the first request on.
func openLogged(t *testing.T, config server.Config) (*replica, *bytes.Buffer) {
	t.Helper()
	log := new(bytes.Buffer)
	config.Logger = slog.New(slog.NewJSONHandler(log, &slog.HandlerOptions{Level: slog.LevelWarn}))
	r := openReplica(t, config)
	log.Reset()
	return r, log
}

func logAll(to *bytes.Buffer) *slog.Logger {
	return slog.New(slog.NewJSONHandler(to, &slog.HandlerOptions{Level: slog.LevelDebug}))
}

func TestTheLogHoldsNothingOfARoom(t *testing.T) {
	var log bytes.Buffer
	h := openHost(t, server.Config{Logger: logAll(&log)}, brisk)
	d := h.player("Annabel")
	code := d.newRoom(room.Team)
	g := h.join(d, code)
	var made []string
	for n := range g.Room.Rack.Goal {
		made = append(made, g.find(n).String())
	}
	refused := g.word(0)
	refused.Word, _ = dictionary.ParseWord("zzzzz")
	if g.answer(refused) == "" {
		t.Fatal("zzzzz scored")
	}
	h.stop()
	check(t, h.Close())

	logged := func(text string) bool { return strings.Contains(log.String(), text) }
	if slices.ContainsFunc([]string{string(code), "Annabel", "zzzzz"}, logged) {
		t.Errorf("the log has the code, the name or a refused word:\n%s", &log)
	}
	// The rack is any rack, and may share some words with the log's own: ACCEPT is in "accepting".
	if shared := slices.DeleteFunc(slices.Clone(made), func(word string) bool { return !logged(word) }); len(shared) > len(made)/2 {
		t.Errorf("the log has %q:\n%s", shared, &log)
	}
}

func TestARefusedSignInLogsItsCauseAndNotThePlayer(t *testing.T) {
	apple := gamecentertest.New(t)
	for want, flaw := range map[string]func(*gamecenter.Config){
		"it has no --bundle-id":                func(c *gamecenter.Config) { c.BundleID = "" },
		`--bundle-id is \"example.typo\"`:      func(c *gamecenter.Config) { c.BundleID = "example.typo" },
		`certificate of \"Test Code Signing\"`: func(c *gamecenter.Config) { c.Intermediates = nil },
		"the firewall says no": func(c *gamecenter.Config) {
			c.Fetch = func(context.Context, string) ([]byte, error) { return nil, errors.New("the firewall says no") }
		},
	} {
		r, log := openLogged(t, server.Config{})
		config := apple.Config()
		flaw(&config)
		r.TrustGameCenter(config)
		_, err := ask(r.newPlayer(), protocol.RouteGameCenter, apple.Proof("T:1234", "Marmalade", noon))
		if err == nil || strings.Contains(err.Error(), "--") || strings.Contains(err.Error(), "firewall") {
			t.Errorf("%s: the player was told %v", want, err)
		}
		if text := log.String(); !strings.Contains(text, want) || strings.Contains(text, "T:1234") || strings.Contains(text, "Marmalade") {
			t.Errorf("logged %s, want %s and nothing of the player", text, want)
		}
	}
}

func TestAProxyThatIsSetUpWronglyIsWarnedOfOnce(t *testing.T) {
	for name, c := range map[string]struct{ peer, header, want string }{
		"trusted":              {"127.0.0.1", "X-Forwarded-For", ""},
		"a player":             {"192.0.2.1", "User-Agent", ""},
		"Docker's gateway":     {"172.17.0.1", "X-Forwarded-For", `--trusted-proxies","peer":"172.17.0.1"`},
		"by another header":    {"172.17.0.1", "X-Real-IP", `--trusted-proxies","peer":"172.17.0.1"`},
		"perhaps a player's":   {"192.0.2.1", "X-Forwarded-For", `"peer":"a public address"`},
		"trusted, but is mute": {"127.0.0.1", "X-Real-IP", "sent no X-Forwarded-For"},
	} {
		r, log := openLogged(t, server.Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}})
		d := r.stranger()
		d.peer = c.peer + ":1234"
		d.header.Set(c.header, "203.0.113.7")
		for range 3 {
			d.renewToken()
		}
		text := log.String()
		if strings.Count(text, "\n") != min(1, len(c.want)) || !strings.Contains(text, c.want) || strings.Contains(text, "203.0.113.7") {
			t.Errorf("%s: logged %q, want %q", name, text, c.want)
		}
	}
}

func TestFailingHealthIsLoggedOnce(t *testing.T) {
	r, log := openLogged(t, server.Config{})
	wantEqual(t, "closing", r.Close(), nil)
	for range 3 {
		wantRefusal(t, "health", r.get("/healthz"), protocol.ErrUnavailable)
		r.wait(time.Minute)
	}
	wantEqual(t, "the lines logged", strings.Count(log.String(), "the database is failing"), 1)
}
