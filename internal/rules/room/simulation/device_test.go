package simulation

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"wooords/internal/rules/room"
)

// A device uses a follower as the game does, and checks it against the server with each piece of news.
type device struct {
	*world
	server   *server
	follower room.Follower
	// wrongBy is the error of the device's clock.
	wrongBy time.Duration
	// line is nil unless the device is connected, or trying to be.
	line      *connection
	connected bool
	// early is news that overtook the first of its connection.
	early []room.News

	// made has every word of the player's, and whether they were told that it was refused.
	made map[room.Move]bool
	// shown is the revision of the last event that the player was shown.
	shown int64
}

func (d *device) clock() time.Time { return time.UnixMilli(int64(d.now)).Add(d.wrongBy) }

func (d *device) dial() {
	d.hangUp()
	c := &connection{world: d.world, device: d}
	d.line = c
	d.after(d.upTo(longestDelay/3), func() {
		first, err := d.server.greet(c)
		switch {
		case d.line != c:
			d.server.drop(c)
		case err != nil:
			d.counts[err.Error()]++
			d.hangUp()
		default:
			d.after(d.upTo(longestDelay/3), func() { d.hear(c, throughJSON(d.t, first)) })
		}
	})
}

// hangUp leaves the server to find out, which may be after the next connection.
func (d *device) hangUp() {
	if c := d.line; c != nil {
		d.after(d.upTo(noticeTime), func() { d.server.drop(c) })
	}
	d.line, d.connected, d.early = nil, false, nil
}

func (d *device) lose(c *connection) {
	if d.line == c {
		d.dial()
	}
}

func (d *device) send(move room.Move) {
	if c := d.line; d.connected {
		carry(c, move, func(move room.Move) { d.server.take(c, move) })
	}
}

func (d *device) hear(c *connection, news room.News) {
	if d.line != c {
		return
	}
	if !d.connected && news.Room == nil {
		d.early = append(d.early, news)
		return
	}
	fresh, err := d.follower.Hear(news, d.clock())
	d.audit(news, fresh)
	switch {
	case errors.Is(err, room.ErrGap) && news.Events[0].Revision > d.follower.Room.Revision+1:
		d.counts["gap"]++
		d.dial()
	case news.Room != nil:
		check(d.t, err)
		d.connected = true
		for _, move := range d.follower.Pending {
			d.send(move)
		}
		for _, news := range d.early {
			d.hear(c, news)
		}
	default:
		check(d.t, err)
	}
}

func (d *device) audit(news room.News, fresh []room.Event) {
	if got := d.follower.Room; (fresh != nil || news.Room != nil) && !reflect.DeepEqual(got, d.server.past[got.Revision]) {
		d.t.Fatalf("a device has\n%+v\nwhere the server had\n%+v", got, d.server.past[got.Revision])
	}
	if late := d.now.Sub(d.follower.Now(d.clock())); late < 0 || late > 2*longestDelay {
		d.t.Fatalf("a device whose clock is out by %v has the server's %v late", d.wrongBy, late)
	}
	for _, event := range fresh {
		if event.Revision <= d.shown {
			d.t.Fatalf("%+v was shown after revision %d", event, d.shown)
		}
		d.shown = event.Revision
	}
	if refused := news.Refused; refused != nil && refused.Move.Kind == room.Make {
		d.made[refused.Move] = true
	}
}

// live does something every second or so, for as long as the storm lasts.
func (d *device) live() {
	if d.stormy {
		d.act()
		d.after(d.upTo(3*time.Second), d.live)
	}
}

func (d *device) act() {
	seen := &d.follower.Room
	switch {
	case d.line == nil && d.oneIn(6):
		d.dial()
	case seen.Code == "":
	case d.oneIn(35):
		d.hangUp() // and play goes on
	case d.oneIn(40):
		d.reload()
	case d.oneIn(100):
		d.counts["left"]++
		d.send(room.Move{Kind: room.Leave})
		d.hangUp()
	case d.oneIn(60):
		d.setClock()
	case d.oneIn(15):
		d.send(room.Move{Kind: room.React, Reaction: pick(d.world, room.Reactions)})
	case d.oneIn(20):
		d.send(room.Move{Kind: room.Choose, Twist: pick(d.world, room.Twists)})
	case d.oneIn(300):
		d.send(room.Move{Kind: room.Remove, Seat: d.random.IntN(len(seen.Seats))})
	case seen.Phase(d.follower.Now(d.clock())) == room.Playing:
		d.makeWord()
	case d.oneIn(12):
		d.send(room.Move{Kind: room.Start, Deal: seen.Deal})
	}
}

func (d *device) reload() {
	d.counts["reload with words pending"] += min(1, len(d.follower.Pending))
	d.follower = room.Follower{Pending: throughJSON(d.t, d.follower.Pending)}
	d.dial()
}

// setClock is followed by the ping that a device sends when it wakes.
func (d *device) setClock() {
	const year = 365 * 24 * time.Hour
	d.wrongBy = d.upTo(2*year) - year
	d.send(room.Move{Kind: room.Ping})
}

func (d *device) makeWord() {
	before := d.follower.Expected(d.clock(), d.dict)
	word := pick(d.world, before.Rack.Goal)
	if before.Found(d.follower.Seat, word) || before.Kind == room.Team && before.Finder(word) >= 0 {
		return
	}
	move := d.follower.Make(word)
	d.made[move] = false
	d.send(move)

	mayScore := before.Seats[d.follower.Seat].Seated() && before.Phase(d.follower.Now(d.clock())) == room.Playing
	if after := d.follower.Expected(d.clock(), d.dict); mayScore && !after.Found(d.follower.Seat, word) {
		d.t.Fatalf("%v did not show at once", word)
	}
}

// wantSettled is for when the network has been calm for a while.
func (d *device) wantSettled() {
	truth, f := d.server.room, d.follower
	if !reflect.DeepEqual(f.Room, truth) || len(f.Pending) > 0 {
		d.t.Fatalf("seat %d ends with %v pending, and\n%+v\nwhere the server has\n%+v", f.Seat, f.Pending, f.Room, truth)
	}
	for move, refused := range d.made {
		if _, scored := d.server.scored[attempt{d, move}]; !scored && !refused {
			d.t.Fatalf("seat %d lost %+v", f.Seat, move)
		}
	}
	scores, total := make([]int, len(truth.Seats)), 0
	for word, points := range d.server.scored {
		if word.move.Deal == truth.Deal {
			scores[slices.Index(d.server.seats, word.device)] += points
			total += points
		}
	}
	for seat, want := range scores {
		if got := f.Room.Score(seat); got != want {
			d.t.Fatalf("seat %d sees %d points for seat %d, want %d", f.Seat, got, seat, want)
		}
	}
	if truth.Kind == room.Race {
		total = scores[f.Seat]
	}
	expected := f.Expected(d.clock(), d.dict)
	round, err := expected.Round(f.Seat, f.Now(d.clock()), d.dict)
	check(d.t, err)
	if got := round.Result().Score; got != total {
		d.t.Fatalf("seat %d has a round of %d points, want %d", f.Seat, got, total)
	}
}
