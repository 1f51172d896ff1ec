package replicas_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/internal/rules/room"
	"wooords/internal/save"
	"wooords/internal/testkit/postgres"
	"wooords/internal/testkit/testbroker"
	"wooords/internal/testkit/testserver"
	"wooords/net/client"
	"wooords/puzzles"
)

const (
	socketsOpen = "wooords_sockets_open"
	hintsHeard  = "wooords_broker_hints_total"
)

func TestARaceOutlivesAReplicaAndTheBroker(t *testing.T) {
	db, broker := postgres.Start(t).NewSchema(t), testbroker.Start(t)
	a := testserver.StartOn(t, db, "--broker", broker.URL(), testserver.RateLimited)
	b := testserver.StartOn(t, db, "--broker", broker.URL(), testserver.RateLimited)
	r := startRace(t, balance(t, a, b))
	spread := func() bool { return metric(t, a, socketsOpen) > 0 && metric(t, b, socketsOpen) > 0 }
	await(t, "players on both replicas", spread, func() {})

	hints := func() float64 { return metric(t, a, hintsHeard) + metric(t, b, hintsHeard) }
	before := hints()
	r.play(3, func() {})
	await(t, "a hint for each word", func() bool { return hints() >= before+3*racers }, func() {})

	r.play(5, a.Kill)
	if !slices.ContainsFunc(r.players, func(p *testserver.RoomPlayer) bool { return p.Seen().Connections > 1 }) {
		t.Error("nobody was on the replica that died")
	}
	a.Restart()
	await(t, "players on both replicas again", spread, func() { r.redial(r.players[0]) })
	r.play(2, func() {})

	r.play(5, broker.Kill)
	r.play(2, func() {}) // by the poll alone

	// With both replicas started afresh, a newcomer can have the words only from the database.
	a.Kill()
	b.Restart()
	a.Restart()
	r.players = append(r.players, newPlayer(t, a.URL).Join(r.code))
	r.check()
}

// A race is four players who all make the same words, so that they contend for each.
type race struct {
	t       *testing.T
	code    room.Code
	players []*testserver.RoomPlayer
	goal    []dictionary.Word
	played  int
	// acknowledged has every find that the server has told anyone of.
	acknowledged []room.Find
}

func newPlayer(t *testing.T, server string) *testserver.RoomPlayer {
	return testserver.NewRoomPlayer(t, client.New(client.Config{Server: server, Store: save.New(save.Memory())}))
}

const racers = 4

func startRace(t *testing.T, server string) *race {
	host := newPlayer(t, server)
	r := &race{t: t, code: host.Host(room.Race, puzzles.NoTwist), players: []*testserver.RoomPlayer{host}}
	for len(r.players) < racers {
		r.players = append(r.players, newPlayer(t, server).Join(r.code))
	}
	r.players[racers-1].Start()
	for _, p := range r.players {
		r.goal = p.AwaitRack().Goal
	}
	return r
}

// play has everyone make some more words, and waits until all have heard of all. The
// mishap comes just after the first is acknowledged, with others on their way and more to follow.
func (r *race) play(words int, mishap func()) {
	r.t.Helper()
	next := r.goal[r.played:][:words]
	offer := func(words []dictionary.Word) {
		for _, word := range words {
			for _, p := range r.players {
				p.Offer(word)
			}
		}
	}
	offer(next[:words-1])
	r.players[0].Await("a first verdict", func(s testserver.Seen) bool { return s.Room.Found(s.Seat, next[0]) })
	mishap()
	offer(next[words-1:])

	r.played += words
	for _, p := range r.players {
		seen := p.Await("every word", func(s testserver.Seen) bool { return len(s.Room.Finds) >= racers*r.played })
		for _, e := range seen.Events {
			if e.Kind == room.Found {
				r.acknowledged = append(r.acknowledged, room.Find{Seat: e.Seat, Word: e.Word, Tier: e.Tier, Points: e.Points, At: e.At})
			}
		}
	}
}

func (r *race) redial(p *testserver.RoomPlayer) {
	before := p.Seen().Connections
	p.Line().Redial()
	p.Await("a new connection", func(s testserver.Seen) bool { return s.Connections > before })
}

// check compares what everyone has with what the last to join was sent.
func (r *race) check() {
	stored := r.players[len(r.players)-1].Seen().Room
	for seat, p := range r.players {
		if seen := p.Seen(); !slices.Equal(seen.Room.Finds, stored.Finds) || len(seen.Pending)+len(seen.Refused) > 0 {
			r.t.Errorf("seat %d has %+v, with %v pending and %v refused; want %+v", seat, seen.Room.Finds, seen.Pending, seen.Refused, stored.Finds)
		}
	}
	for _, find := range r.acknowledged {
		if !slices.Contains(stored.Finds, find) {
			r.t.Errorf("%+v was acknowledged, but not kept", find)
		}
	}
	for _, word := range r.goal[:r.played] {
		var seats []int
		for _, find := range stored.Finds {
			if find.Word == word {
				seats = append(seats, find.Seat)
			}
		}
		if !slices.Equal(slices.Sorted(slices.Values(seats)), []int{0, 1, 2, 3}) {
			r.t.Errorf("%s was scored by the seats %v, want each once", word, seats)
		}
	}
}

func await(t *testing.T, what string, holds func() bool, nudge func()) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
		nudge()
	}
}

func metric(t testing.TB, server *testserver.Server, name string) (value float64) {
	t.Helper()
	_, rest, _ := strings.Cut(server.Metrics(), "\n"+name+" ")
	if _, err := fmt.Sscan(rest, &value); err != nil {
		t.Fatalf("the metric %s: %v", name, err)
	}
	return value
}
