package room

import (
	"errors"
	"slices"

	"wooords/dictionary"
	"wooords/puzzles"
)

// An Event is a line of a room's log. It has only the fields that its kind needs.
type Event struct {
	// Revision is the room's once the event is applied.
	Revision int64     `json:"revision"`
	Kind     EventKind `json:"kind"`
	At       Time      `json:"at"`
	Seat     int       `json:"seat,omitempty"`

	Presence Presence          `json:"presence,omitempty"`
	Twist    puzzles.TwistKind `json:"twist,omitempty"`
	Rack     Rack              `json:"rack,omitzero"`
	Word     dictionary.Word   `json:"word,omitzero"`
	Meaning  bool              `json:"meaning,omitempty"`
	Tier     dictionary.Tier   `json:"tier,omitempty"`
	Points   int               `json:"points,omitempty"`
	Reaction Reaction          `json:"reaction,omitempty"`
}

// An EventKind is something that happens in a room. Its values are stored, and never change.
type EventKind string

// The kinds of event. One that a release does not know changes nothing but the revision.
const (
	Moved   EventKind = "moved"   // Seat has a new Presence
	Chose   EventKind = "chose"   // the next race has another Twist
	Started EventKind = "started" // Seat asked for the next rack
	Dealt   EventKind = "dealt"   // play begins on Rack
	Found   EventKind = "found"   // Seat scored Points for Word
	Hinted  EventKind = "hinted"  // Seat took letters of Word, or its Meaning
	Reacted EventKind = "reacted" // Seat sent a Reaction
)

// A Reaction is all that one player can say to another.
type Reaction string

// Reactions are the only ones, in the order to offer them.
var Reactions = []Reaction{"hello", "bravo", "wow", "hmm"}

var (
	// ErrGap means that an event does not follow on from the room's revision.
	ErrGap = errors.New("some of the room's events are missing")
	// ErrGarbled means that no server of ours could have sent it.
	ErrGarbled = errors.New("the server's account of the room makes no sense")
)

// Apply adds the next event to the room, or changes nothing and says why not.
func (r *Room) Apply(e Event) error {
	isNewSeat := e.Kind == Moved && e.Seat == len(r.Seats) && e.Seat < maxSeats
	switch {
	case e.Revision != r.Revision+1:
		return ErrGap
	case e.Kind == Dealt && !e.Rack.playable(), e.Kind == Chose && !r.allows(e.Twist):
		return ErrGarbled
	case !isNewSeat && !r.has(e.Seat) && (e.Kind != Dealt || e.Seat != 0): // a team's first rack may come before any player
		return ErrGarbled
	}
	r.Revision = e.Revision
	switch e.Kind {
	case Moved:
		r.move(e.Seat, e.Presence)
	case Chose:
		r.Twist = e.Twist
	case Started:
		r.Deal, r.Starts, r.Rack, r.Finds, r.Hints = r.Deal+1, e.At, Rack{}, nil, nil
		if r.Kind == Race {
			r.Starts = e.At.Add(Countdown)
		}
		r.Expires = r.Ends().Add(r.kept())
	case Dealt:
		r.Starts, r.Rack = e.At, e.Rack
		r.Expires = r.Ends().Add(r.kept())
	case Found:
		r.Finds = append(slices.Clip(r.Finds), Find{e.Seat, e.Word, e.Tier, e.Points, e.At})
	case Hinted:
		r.Hints = append(slices.Clip(r.Hints), Hint{e.Word, e.Meaning})
	default:
	}
	return nil
}

func (r *Room) move(seat int, presence Presence) {
	r.Seats = slices.Clone(r.Seats)
	if seat == len(r.Seats) {
		r.Seats = append(r.Seats, Seat{Badge: seat % MaxPlayers})
	}
	moved := &r.Seats[seat]
	if presence == Here {
		moved.Arrival = r.Revision
		for tries := 0; !moved.Seated() && r.isWorn(moved.Badge) && tries < MaxPlayers; tries++ {
			moved.Badge = (moved.Badge + 1) % MaxPlayers
		}
	}
	moved.Presence = presence
}

func (r *Room) isWorn(badge int) bool {
	return slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Seated() && s.Badge == badge })
}

// sound reports whether a room that a server has sent whole is safe to show.
func (r *Room) sound() bool {
	return (r.Kind == Race || r.Kind == Team) && r.allows(r.Twist) && len(r.Seats) <= maxSeats &&
		(!r.Dealt() || r.Rack.playable()) &&
		!slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Badge < 0 || s.Badge >= MaxPlayers }) &&
		!slices.ContainsFunc(r.Finds, func(f Find) bool { return !r.has(f.Seat) })
}
