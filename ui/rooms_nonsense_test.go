package ui

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"wooords/dictionary"
	"wooords/internal/rules/room"
	"wooords/internal/testkit/testserver"
	"wooords/net/protocol"
)

// toldOf returns a game in a team's room whose server sends news that a test has spoilt.
func toldOf(t *testing.T, spoil func(*room.News)) *rig {
	t.Parallel()
	r := newRig(t)
	now := room.TimeOf(r.start)
	news := room.News{Now: now, Room: &room.Room{
		Code: "BCDFGH", Kind: room.Team, Deal: 1, Starts: now, Seats: []room.Seat{{Presence: room.Here}},
		Rack: room.RackOf(r.Puzzle(wonderful), dictionary.Embedded()),
	}}
	spoil(&news)
	behind, _ := url.Parse(testserver.Start(t).URL)
	routes := http.NewServeMux()
	routes.Handle("/", httputil.NewSingleHostReverseProxy(behind))
	routes.HandleFunc(protocol.RouteRoomSocket, func(w http.ResponseWriter, request *http.Request) {
		socket, err := websocket.Accept(w, request, nil)
		for err == nil { // the greeting and every move have the same answer
			if _, _, err = socket.Read(t.Context()); err == nil {
				err = wsjson.Write(t.Context(), socket, news)
			}
		}
	})
	front := httptest.NewServer(routes)
	t.Cleanup(front.Close)
	r.config.Server = front.URL
	return r.launch(news.Room.Code.ID())
}

func TestARoomThatMakesNoSenseSaysSo(t *testing.T) {
	short, _ := dictionary.ParseWord("ow")
	for name, spoil := range map[string]func(*room.News){
		"a kind from a later release": func(n *room.News) { n.Room.Kind = "relay" },
		"a goal that is too short":    func(n *room.News) { n.Room.Rack.Goal = []dictionary.Word{short} },
		"a deal by no seat": func(n *room.News) {
			n.Events = []room.Event{{Revision: 1, Kind: room.Dealt, At: n.Now, Seat: -1, Rack: n.Room.Rack}}
		},
	} {
		t.Run(name, func(t *testing.T) { toldOf(t, spoil).AwaitText("This room cannot be shown") })
	}
}
