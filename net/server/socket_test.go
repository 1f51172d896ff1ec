package server_test

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"wooords/internal/rules/room"
	"wooords/net/protocol"
	"wooords/net/server"
	"wooords/net/server/internal/hub"
)

func TestAGreetingIsCheckedAsAnyRequestIs(t *testing.T) {
	onEachHost(t, func(t *testing.T, h *host) {
		d := h.newPlayer()
		code := d.newRoom(room.Race)
		expired, foreign := *d, *d
		expired.token, foreign.key = "1-00", protocol.ClientKey("another")
		body := []byte(encode(t, protocol.RoomQuery{Code: code}))
		forShow := protocol.RoomGreeting{Body: body, Authorization: protocol.Sign(d.key, d.token, d.secret, string(protocol.RouteShowRoom), body).Header()}

		for greeting, want := range map[string]protocol.ErrorCode{
			"hello":            protocol.ErrBadRequest,
			"":                 protocol.ErrBadSignature,
			`{"kind":"ping"}`:  protocol.ErrBadSignature,
			encode(t, forShow): protocol.ErrBadSignature,
			strings.Replace(d.greeting(code), `"code":`, `"code": `, 1): protocol.ErrBadSignature,
			expired.greeting(code):       protocol.ErrExpiredToken,
			foreign.greeting(code):       protocol.ErrUnknownKey,
			h.newDevice().greeting(code): protocol.ErrUnknownDevice,
			d.greeting("BBBBBB"):         protocol.ErrBadCode,
			d.greeting("\x00"):           protocol.ErrBadCode,
			strings.Repeat(" ", 100_000): protocol.ErrTooLarge,
		} {
			dial(t, h.url).write(greeting).endsWith(want)
		}
		wantEqual(t, "the seats", len(d.show(code).Room.Seats), 0)
		wantRefusal(t, "a POST", d.post(protocol.RouteRoomSocket, "{}"), protocol.ErrWrongMethod)
		wantEqual(t, "the status of a plain GET", h.get(protocol.RouteRoomSocket).Code, http.StatusUpgradeRequired)
	})
}

func TestAMoveThatCannotBeReadEndsOnlyItsOwnSocket(t *testing.T) {
	h := openHost(t, server.Config{}, brisk)
	d := h.newPlayer()
	code := d.newRoom(room.Team)
	other := h.join(h.newPlayer(), code)
	h.join(d, code).write(`{"kind":"word","word":7}`).endsWith(protocol.ErrBadRequest)
	h.join(d, code).write(strings.Repeat(" ", 2000)).endsWith(protocol.ErrTooLarge)
	other.find(0)
}

// FuzzMoves holds that any message is answered or refused, and is never the server's own trouble.
func FuzzMoves(f *testing.F) {
	r := openReplica(f, server.Config{NoRateLimits: true})
	web := httptest.NewServer(r)
	f.Cleanup(web.Close)
	for _, seed := range []string{
		`{"kind":"word","deal":1,"word":"word"}`, `{"kind":"word","deal":1}`, `{"kind":"remove","seat":-1}`, `{"kind":"remove","seat":64}`,
		`{"kind":"choose","twist":255}`, `{"kind":"start","deal":1}`, `{"kind":"react","reaction":"<b>"}`, `{"kind":"leave"}`, `null`, `[]`,
		`{"kind":"hint","deal":1,"word":"word","meaning":true,"had":-1}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, move string) {
		r.t = t
		d := r.newPlayer()
		g := dial(t, web.URL).write(d.greeting(d.newRoom(room.Team))).welcomed()
		if answer := g.write(move).next(); answer.Error != nil && errors.Is(answer.Error, protocol.ErrUnavailable) {
			t.Errorf("the server failed on %q", move)
		}
	})
}

func TestASilentSocketIsDropped(t *testing.T) {
	for _, greets := range []bool{false, true} {
		var config server.Config
		config.SetPatience(time.Millisecond, time.Hour)
		if greets {
			config.SetPatience(time.Hour, time.Millisecond)
		}
		h := openHost(t, config, brisk)
		d, g := h.newPlayer(), dial(t, h.url)
		if greets {
			g.write(d.greeting(d.newRoom(room.Race))).welcomed()
		}
		if message, err := g.read(); err == nil {
			t.Errorf("got %+v, want the end", message)
		}
		eventually(t, "it to be counted", func() bool { return h.metric(`wooords_sockets_closed_total{cause="silent"}`) == 1 })
	}
}

func TestASocketOutlivesTheTimeoutsOfARequest(t *testing.T) {
	r := openReplica(t, server.Config{})
	web := httptest.NewUnstartedServer(r)
	web.Config.ReadTimeout, web.Config.WriteTimeout = 2*time.Second, 2*time.Second
	web.Start()
	defer web.Close()
	d := r.newPlayer()
	g := dial(t, web.URL).write(d.greeting(d.newRoom(room.Team))).welcomed()
	time.Sleep(web.Config.ReadTimeout + 100*time.Millisecond)
	g.find(0)
}

func TestASlowReaderIsDroppedAndDelaysNobody(t *testing.T) {
	var config server.Config
	config.NoRateLimits = true
	config.SetPatience(time.Hour, time.Hour)
	h := openHost(t, config, brisk)
	d := h.newPlayer()
	code := d.newRoom(room.Team)
	slow, quick := h.join(d, code), h.join(h.newPlayer(), code)

	// Answers that it never reads fill its buffers, and each of the other's moves is answered meanwhile.
	refused := []byte(encode(t, room.Move{Kind: room.React, Reaction: room.Reaction(strings.Repeat("x", 900))}))
	for quick.Room.Seats[slow.Seat].Presence == room.Here {
		for range 20 {
			_ = slow.conn.Write(t.Context(), websocket.MessageText, refused) // fails once it is dropped
		}
		quick.react(1)
	}
	wantEqual(t, "the count", h.metric(`wooords_sockets_closed_total{cause="slow"}`), 1)
	word := quick.find(0)
	wantEqual(t, "the finder, when it is back", h.join(d, code).Room.Finder(word), quick.Seat)
}

func TestAShutdownClosesEverySocket(t *testing.T) {
	var log bytes.Buffer
	h := openHost(t, server.Config{Logger: logAll(&log)}, hub.UsualPace)
	d := h.newPlayer()
	code := d.newRoom(room.Team)
	seated, mute := h.join(d, code), dial(t, h.url)
	h.join(h.newPlayer(), code) // which never agrees to close
	h.stop()
	seated.endsWith(protocol.ErrUnavailable)
	mute.endsWith(protocol.ErrUnavailable)
	check(t, h.Close())
	if strings.Contains(log.String(), `"level":"ERROR"`) {
		t.Errorf("the log has an error:\n%s", &log)
	}
}

func TestWrongRoomCodesAreLimitedAndRightOnesAreNot(t *testing.T) {
	onEachHost(t, func(t *testing.T, h *host) {
		d, visitor := h.newPlayer(), h.newPlayer()
		own, unseen := protocol.RoomQuery{Code: d.newRoom(room.Team)}, protocol.RoomQuery{Code: d.newRoom(room.Team)}
		h.join(d, own.Code)
		atOnce := func(d *device, query protocol.RoomQuery, outcome error) int {
			var requests sync.WaitGroup
			matches := make(chan bool, 100)
			for range cap(matches) {
				requests.Go(func() {
					if _, err := ask(d, protocol.RouteShowRoom, query); errors.Is(err, outcome) {
						matches <- true
					}
				})
			}
			requests.Wait()
			return len(matches)
		}
		wantEqual(t, "right codes answered", atOnce(visitor, own, nil), 100)

		h.knock(d, "BBBBBB").endsWith(protocol.ErrBadCode)
		wantEqual(t, "further wrong codes answered", atOnce(d, protocol.RoomQuery{Code: "BBBBBB"}, protocol.ErrBadCode), 9)
		h.knock(d, "BBBBBB").endsWith(protocol.ErrTooFast)
		h.knock(d, unseen.Code).endsWith(protocol.ErrTooFast)
		mustRefuse(d, protocol.RouteShowRoom, unseen, protocol.ErrTooFast)
		h.join(d, own.Code)
		h.wait(time.Minute)
		h.join(d, unseen.Code)
	})
}

// allowed counts the calls that succeed before one is too fast.
func allowed(t *testing.T, call func() error) (calls int) {
	t.Helper()
	for ; ; calls++ {
		if err := call(); errors.Is(err, protocol.ErrTooFast) {
			return calls
		} else if err != nil || calls > 10_000 {
			t.Fatalf("call %d: %v", calls, err)
		}
	}
}

// refusal returns the error in the next message, if it has one.
func (g *guest) refusal() error {
	if refusal := g.next().Error; refusal != nil {
		return refusal
	}
	return nil
}

func TestNewRoomsAreLimited(t *testing.T) {
	r := openReplica(t, server.Config{})
	var made []int
	for range 11 {
		d := r.newPlayer()
		made = append(made, allowed(t, func() error {
			_, err := ask(d, protocol.RouteNewRoom, protocol.RoomOrder{Kind: room.Race})
			return err
		}))
	}
	wantEqual(t, "the rooms of each device at one address", fmt.Sprint(made), "[30 30 30 30 30 30 30 30 30 30 0]")
}

func TestMovesAreLimited(t *testing.T) {
	h := openHost(t, server.Config{}, brisk)
	var moves []int
	for range 17 {
		d := h.newPlayer()
		g := h.join(d, d.newRoom(room.Race))
		moves = append(moves, allowed(t, func() error { return g.send(room.Move{Kind: room.Ping}).refusal() }))
	}
	wantEqual(t, "the moves of the first and last devices at one address", []int{moves[0], moves[16]}, []int{300, 5000 - 16*300})
}

func TestReactionsPastTheirLimitReachNobody(t *testing.T) {
	h := openHost(t, server.Config{}, brisk)
	d := h.newPlayer()
	g := h.join(d, d.newRoom(room.Race))
	before := g.ping().Room.Revision
	for range 30 {
		check(t, g.send(room.Move{Kind: room.React, Reaction: "hello"}).refusal())
	}
	wantEqual(t, "the reactions in the log", g.ping().Room.Revision-before, 10)
}

func TestSocketsAreLimitedWhileTheyAreOpen(t *testing.T) {
	var config server.Config
	config.SetPatience(time.Hour, time.Hour)
	h := openHost(t, config, deaf)
	var guests []*guest
	var sockets []int
	for len(sockets) == 0 || sockets[len(sockets)-1] == sockets[0] {
		d := h.newPlayer()
		code := d.newRoom(room.Race)
		sockets = append(sockets, allowed(t, func() error {
			guests = append(guests, h.knock(d, code))
			return guests[len(guests)-1].refusal()
		}))
	}
	wantEqual(t, "those of a device, and of an address", []int{sockets[0], 16*(len(sockets)-1) + sockets[len(sockets)-1]}, []int{16, 1000})
	hangUp := func() {
		for _, g := range guests {
			g.hangUp()
		}
		eventually(t, "the sockets to close", func() bool { return h.metric("wooords_sockets_open") == 0 })
		h.wait(time.Minute)
	}
	hangUp()

	wantEqual(t, "those that have not greeted", allowed(t, func() error {
		g, answer, err := tryDial(t, h.url)
		if err == nil {
			guests = append(guests, g)
		} else if answer != nil && answer.StatusCode == http.StatusTooManyRequests {
			return protocol.ErrTooFast
		}
		return err
	}), 500)
	hangUp()
	d := h.newPlayer()
	h.join(d, d.newRoom(room.Race))
}
