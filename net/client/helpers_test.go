package client_test

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"testing"

	"wooords/game/profile"
	"wooords/internal/save"
	"wooords/internal/testkit/plays"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/puzzles"
)

// These tests are of what the real server never does. The package live has the rest.

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A mock takes every request to a handler, whatever its address, and opens no socket.
type mock http.HandlerFunc

func (m mock) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	m(w, r)
	return w.Result(), r.Context().Err()
}

func (m mock) client(store *save.Store) *client.Client { return m.clientOf("wooords.example", store) }

func (m mock) clientOf(server string, store *save.Store) *client.Client {
	return client.New(client.Config{Server: server, Store: store}.Through(m))
}

// syncing returns a mock that welcomes anyone, and leaves sync to a handler.
func syncing(handle func(http.ResponseWriter, protocol.Push)) mock {
	return func(w http.ResponseWriter, r *http.Request) {
		var push protocol.Push
		switch _ = json.NewDecoder(r.Body).Decode(&push); r.URL.Path {
		case string(protocol.RouteToken):
			reply(w, protocol.Token{Token: "token"})
		case string(protocol.RouteHello):
			reply(w, protocol.Welcome{Account: protocol.Account{Player: "p1", Name: "Ada\x1b[2J\n"}})
		default:
			handle(w, push)
		}
	}
}

func reply[Message any](w http.ResponseWriter, message Message) {
	_ = json.NewEncoder(w).Encode(message) // a recorder takes anything
}

// A keeper holds whatever it is sent, as the server of a single device would.
type keeper struct {
	held map[puzzles.ID]protocol.Digest
	last protocol.Pull
}

func newKeeper() *keeper { return &keeper{held: map[puzzles.ID]protocol.Digest{}} }

func (k *keeper) handle(w http.ResponseWriter, push protocol.Push) {
	k.last.Receipts = nil
	for _, record := range push.Records {
		digest := record.Digest()
		k.last.Receipts = append(k.last.Receipts, protocol.Receipt{Puzzle: record.Puzzle, Digest: digest})
		k.last.Revision++
		k.last.Checksum ^= k.held[record.Puzzle] ^ digest
		k.held[record.Puzzle] = digest
	}
	reply(w, k.last)
}

// levels returns a word in each of the first levels.
func levels(count int) (played profile.Profile) {
	random := rand.New(rand.NewPCG(1, 0))
	for level := range count {
		played.Merge(plays.Word(played, puzzles.LevelID(level+1), "phone", random))
	}
	return played
}

func storeWith(t testing.TB, storage save.Storage, history profile.Profile) *save.Store {
	t.Helper()
	store := save.New(storage)
	store.SetSession(save.Session{Open: history})
	store.SetSession(save.Session{})
	check(t, store.Flush())
	return store
}

func anotherWord(history profile.Profile) profile.Profile {
	return plays.Word(history, "level/1", "phone", rand.New(rand.NewPCG(2, 0)))
}
