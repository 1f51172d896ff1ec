package ui

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"wooords/internal/testkit/testserver"
	"wooords/net/protocol"
)

// A relay stands between the game and its server.
type relay struct {
	url string
	// Requests wait while hang is locked.
	hang sync.RWMutex
	// boards and renames count those among the requests, and noBoards has the first kind fail.
	requests, boards, renames atomic.Int32
	noBoards                  atomic.Bool
	// waitings counts the questions about what is waiting, and noFriends has the server too old for those and their like.
	waitings  atomic.Int32
	noFriends atomic.Bool
	// signIn, if set under hang, answers Game Center proofs in the server's place.
	signIn func(protocol.GameCenterProof) protocol.Account
}

func newRelay(t *testing.T, server *testserver.Server) *relay {
	target, err := url.Parse(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	r, proxy := new(relay), httputil.NewSingleHostReverseProxy(target)
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.requests.Add(1)
		r.hang.RLock()
		defer r.hang.RUnlock()
		switch request.URL.Path {
		case string(protocol.RouteRename):
			r.renames.Add(1)
		case string(protocol.RouteBoard):
			r.boards.Add(1)
			if r.noBoards.Load() {
				w.WriteHeader(http.StatusBadGateway)
				return
			}
		case string(protocol.RouteWaiting):
			r.waitings.Add(1)
			fallthrough
		case string(protocol.RouteFriendRuns), string(protocol.RouteFriendRun), string(protocol.RouteInvite):
			if r.noFriends.Load() {
				request.URL.Path += "-unknown"
			}
		case string(protocol.RouteGameCenter):
			var proof protocol.GameCenterProof
			if r.signIn != nil && json.NewDecoder(request.Body).Decode(&proof) == nil {
				_ = json.NewEncoder(w).Encode(r.signIn(proof))
				return
			}
		}
		proxy.ServeHTTP(w, request)
	}))
	t.Cleanup(listener.Close)
	r.url = listener.URL
	return r
}

// whileHanging plays on with no answer from the server, and then lets the answers come.
func (r *rig) whileHanging(link *relay, play func()) {
	func() {
		link.hang.Lock()
		defer link.hang.Unlock()
		r.hasty = true
		play()
	}()
	r.hasty = false
	r.Settle()
}
