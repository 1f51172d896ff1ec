//go:build !js

package socket_test

import (
	"context"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"wooords/net/server/internal/socket"
)

// A pipeListener connects in memory, so that a test has the clock.
type pipeListener chan net.Conn

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-l; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (l pipeListener) Close() error   { close(l); return nil }
func (l pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func (l pipeListener) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	l <- far
	return near, nil
}

func TestAWebSocketsOwnPingIsAnsweredLongAfterTheLastMessage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		listener := make(pipeListener)
		web := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if s, err := socket.Accept(w, r); err == nil {
				s.Send([]byte("welcome"))
				_, _ = s.Read(time.Hour, 1)
				s.End(nil)
			}
		})}
		go func() { _ = web.Serve(listener) }()
		defer web.Close()

		client := &http.Client{Transport: &http.Transport{DialContext: listener.dial}}
		peer, _, err := websocket.Dial(t.Context(), "ws://pipe", &websocket.DialOptions{HTTPClient: client})
		if err != nil {
			t.Fatal(err)
		}
		if _, _, err := peer.Read(t.Context()); err != nil {
			t.Fatal(err)
		}
		peer.CloseRead(t.Context())
		time.Sleep(time.Minute)
		if err := peer.Ping(t.Context()); err != nil {
			t.Error(err)
		}
		if err := peer.Close(websocket.StatusNormalClosure, ""); err != nil {
			t.Error(err)
		}
	})
}
