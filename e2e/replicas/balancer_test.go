// Package replicas_test runs rooms on real servers, with a real database and broker.
package replicas_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"wooords/internal/testkit/testserver"
	"wooords/net/protocol"
)

// balance returns one address for some replicas. They take turns, dead or alive, at requests and at sockets.
func balance(t testing.TB, replicas ...*testserver.Server) string {
	var targets []*url.URL
	for _, replica := range replicas {
		target, err := url.Parse(replica.URL)
		if err != nil {
			t.Fatal(err)
		}
		targets = append(targets, target)
	}
	var requests, sockets atomic.Int64
	balancer := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			turns := &requests
			if r.In.URL.Path == protocol.RouteRoomSocket {
				turns = &sockets
			}
			r.SetURL(targets[int(turns.Add(1))%len(targets)])
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	t.Cleanup(balancer.Close)
	return balancer.URL
}
