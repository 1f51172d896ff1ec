//go:build !js

package server_test

import (
	"net/http"
	"testing"

	"github.com/coder/websocket"

	"wooords/net/protocol"
	"wooords/net/server"
)

func TestAPageOfAnyOriginMayOpenASocket(t *testing.T) {
	h := openHost(t, server.Config{}, brisk)
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"https://elsewhere.example"}}}
	conn, _, err := websocket.Dial(t.Context(), h.url+protocol.RouteRoomSocket, options)
	check(t, err)
	check(t, conn.CloseNow())
}
