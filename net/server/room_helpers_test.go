package server_test

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"wooords/dictionary"
	"wooords/internal/rules/room"
	"wooords/net/protocol"
	"wooords/net/server"
	"wooords/net/server/internal/hub"
	"wooords/net/server/internal/store/storetest"
)

// patience is how long a test waits for what must come.
const patience = time.Minute

// brisk spares a test the real waits.
var brisk = hub.Pace{Poll: 10 * time.Millisecond, Grace: 10 * time.Millisecond, Renewal: time.Hour}

// deaf never polls, and so learns of another replica only by a conflict.
var deaf = hub.Pace{Poll: time.Hour, Grace: time.Hour, Renewal: time.Hour}

// A host is a replica that listens on loopback.
type host struct {
	*replica
	url  string
	stop func()
}

func openHost(t *testing.T, config server.Config, pace hub.Pace) *host {
	t.Helper()
	config.SetHubPace(pace)
	r := openReplica(t, config)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan struct{})
	go func() {
		defer close(served)
		if err := r.Serve(ctx, narrowListener{listener}); err != nil {
			t.Error(err)
		}
	}()
	h := &host{r, "http://" + listener.Addr().String(), func() { cancel(); <-served }}
	t.Cleanup(h.stop)
	return h
}

// A narrowListener leaves the system little room for what a peer has not read.
type narrowListener struct{ net.Listener }

func (l narrowListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		err = conn.(*net.TCPConn).SetWriteBuffer(16 << 10)
	}
	return conn, err
}

func onEachHost(t *testing.T, test func(*testing.T, *host)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, address string) { test(t, openHost(t, server.Config{DB: address}, brisk)) })
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (h *host) player(name string) *device {
	h.t.Helper()
	d := h.newPlayer()
	must(d, protocol.RouteRename, protocol.Rename{Edit: d.edit(), Name: name})
	return d
}

func (d *device) newRoom(kind room.Kind) room.Code {
	d.t.Helper()
	return must(d, protocol.RouteNewRoom, protocol.RoomOrder{Kind: kind}).Code
}

func (d *device) show(code room.Code) protocol.RoomMessage {
	d.t.Helper()
	return must(d, protocol.RouteShowRoom, protocol.RoomQuery{Code: code})
}

func (d *device) greeting(code room.Code) string {
	body := []byte(encode(d.t, protocol.RoomQuery{Code: code}))
	signed := protocol.Sign(d.key, d.token, d.secret, protocol.RouteRoomSocket, body)
	return encode(d.t, protocol.RoomGreeting{Authorization: signed.Header(), Body: body})
}

// metric returns the value of one series, or 0.
func (r *replica) metric(series string) int {
	_, rest, _ := strings.Cut(r.get("/metrics").Body.String(), "\n"+series+" ")
	text, _, _ := strings.Cut(rest, "\n")
	value, _ := strconv.Atoi(text)
	return value
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// A guest is a bare socket, which reads only when it is told to, and never reconnects.
type guest struct {
	room.Follower
	t    testing.TB
	conn *websocket.Conn
}

func tryDial(t testing.TB, url string) (*guest, *http.Response, error) {
	conn, answer, err := websocket.Dial(t.Context(), url+protocol.RouteRoomSocket, nil)
	if err == nil {
		conn.SetReadLimit(-1)
		t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return &guest{t: t, conn: conn}, answer, err
}

func dial(t testing.TB, url string) *guest {
	t.Helper()
	g, _, err := tryDial(t, url)
	check(t, err)
	return g
}

// knock greets, and does not wait for the answer.
func (h *host) knock(d *device, code room.Code) *guest {
	h.t.Helper()
	return dial(h.t, h.url).write(d.greeting(code))
}

func (h *host) join(d *device, code room.Code) *guest {
	h.t.Helper()
	return h.knock(d, code).welcomed()
}

func (g *guest) welcomed() *guest {
	g.t.Helper()
	if first := g.next(); first.Room == nil {
		g.t.Fatalf("the first message is %s", encode(g.t, first))
	}
	return g
}

func (g *guest) write(text string) *guest {
	g.t.Helper()
	check(g.t, g.conn.Write(g.t.Context(), websocket.MessageText, []byte(text)))
	return g
}

func (g *guest) send(move room.Move) *guest {
	g.t.Helper()
	return g.write(encode(g.t, move))
}

// read follows the room, and holds the server to the order of events and to a player for each seat.
func (g *guest) read() (message protocol.RoomMessage, _ error) {
	g.t.Helper()
	ctx, cancel := context.WithTimeout(g.t.Context(), patience)
	defer cancel()
	_, text, err := g.conn.Read(ctx)
	if err != nil {
		return message, err
	}
	if err := json.Unmarshal(text, &message); err != nil || message.Error != nil {
		return message, err
	}
	fresh, err := g.Hear(message.News, noon)
	if err != nil || len(fresh) != len(message.Events) || len(g.Players) != len(g.Room.Seats) {
		g.t.Errorf("%s does not follow on from revision %d: %v", text, g.Room.Revision, err)
	}
	return message, err
}

func (g *guest) next() protocol.RoomMessage {
	g.t.Helper()
	message, err := g.read()
	check(g.t, err)
	return message
}

func (g *guest) until(holds func() bool) *guest {
	g.t.Helper()
	for !holds() {
		if refusal := g.next().Error; refusal != nil {
			g.t.Fatalf("the socket ended with %s: %v", refusal.Code, refusal)
		}
	}
	return g
}

func (g *guest) sees(seat int, presence room.Presence) *guest {
	g.t.Helper()
	return g.until(func() bool { return seat < len(g.Room.Seats) && g.Room.Seats[seat].Presence == presence })
}

func (g *guest) dealt() *guest {
	g.t.Helper()
	return g.until(func() bool { return g.Room.Rack.Letters != 0 })
}

func (g *guest) word(n int) room.Move {
	return room.Move{Kind: room.Make, Deal: g.Room.Deal, Word: g.Room.Rack.Goal[n]}
}

// find makes one of the goal words, and waits until it is acknowledged.
func (g *guest) find(n int) dictionary.Word {
	g.t.Helper()
	move := g.word(n)
	g.send(move).until(func() bool { return g.Room.Found(g.Seat, move.Word) })
	return move.Word
}

// answer returns the reason why a move is refused, or "" for news with only the time.
func (g *guest) answer(move room.Move) room.Refusal {
	g.t.Helper()
	for g.send(move); ; {
		switch m := g.next(); {
		case m.Error != nil:
			g.t.Fatalf("the socket ended with %s: %v", m.Error.Code, m.Error)
		case m.Refused != nil:
			wantEqual(g.t, "the refused move", m.Refused.Move, move)
			return m.Refused.Reason
		case m.Events == nil && m.Players == nil:
			return ""
		}
	}
}

func (g *guest) ping() *guest {
	g.t.Helper()
	wantEqual(g.t, "the answer to a ping", g.answer(room.Move{Kind: room.Ping}), "")
	return g
}

// react sends many reactions, and waits for each to come back.
func (g *guest) react(times int) {
	g.t.Helper()
	for range times {
		revision := g.Room.Revision
		g.send(room.Move{Kind: room.React, Reaction: "wow"}).until(func() bool { return g.Room.Revision > revision })
	}
}

// endsWith reads to the end, which must be an error and then an orderly close.
func (g *guest) endsWith(want protocol.ErrorCode) protocol.Error {
	g.t.Helper()
	message := g.next()
	for message.Error == nil {
		message = g.next()
	}
	if _, err := g.read(); !errors.Is(message.Error, want) || websocket.CloseStatus(err) != websocket.StatusNormalClosure {
		g.t.Errorf("the socket ended with %s (%v) and then %v, want %s and a close", message.Error.Code, message.Error, err, want)
	}
	return *message.Error
}

func (g *guest) hangUp() { _ = g.conn.CloseNow() }

func (g *guest) names() string { return namesOf(g.Players) }

// namesOf has ? for a blocked player, and - for a deleted one.
func namesOf(players []room.Player) string {
	names := make([]string, len(players))
	for i, p := range players {
		switch names[i] = p.Name; {
		case p.Blocked:
			names[i] += "?"
		case p.ID == "":
			names[i] += "-"
		}
	}
	return strings.Join(names, " ")
}

func (g *guest) seesNames(want string) *guest {
	g.t.Helper()
	return g.until(func() bool { return g.names() == want })
}
