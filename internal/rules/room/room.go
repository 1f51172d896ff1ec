// Package room holds the rules of live races and team rooms.
//
// A room is what its log of events comes to. Only a server adds to the log, with
// the events that [Room.Decide] and its like return. Every player has a
// [Follower], which applies the same events in the same order.
package room

import (
	"slices"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/rules/mode"
	"wooords/puzzles"
)

const (
	// MinRacers is how many must be present to start a race.
	MinRacers = 2
	// MaxPlayers is how many may be seated at once.
	MaxPlayers = 8
	// maxSeats counts those who have left too.
	maxSeats = 64

	// Countdown is the time between the tap that starts a race and its letters.
	Countdown = 3 * time.Second
	// TeamTime is how long a team has for a rack.
	TeamTime = 7 * 24 * time.Hour
	// A room is kept this long after its latest rack has ended.
	raceKept, teamKept = 24 * time.Hour, 7 * 24 * time.Hour
)

// A Time is in milliseconds since 1970, by the server's clock.
type Time int64

// TimeOf returns the Time of an instant.
func TimeOf(instant time.Time) Time { return Time(instant.UnixMilli()) }

// Add returns a later Time.
func (t Time) Add(d time.Duration) Time { return t + Time(d.Milliseconds()) }

// Sub returns how long it is from an earlier Time.
func (t Time) Sub(earlier Time) time.Duration { return time.Duration(t-earlier) * time.Millisecond }

// A Kind is a way to play in a room.
type Kind string

// The kinds.
const (
	Race Kind = "race"
	Team Kind = "team"
)

// Twists are those that a race may use, after none.
var Twists = []puzzles.TwistKind{puzzles.NoTwist, puzzles.Fused, puzzles.Stuck, puzzles.TwoKeys}

// A Room names its players only by their seats, so that its log holds nothing of theirs to delete.
// [Room.Apply] never writes to what a copy shares, so a copy is a snapshot.
type Room struct {
	Code Code `json:"code"`
	Kind Kind `json:"kind"`
	// Twist is that of the next race.
	Twist puzzles.TwistKind `json:"twist,omitempty"`
	// Revision is the number of events so far.
	Revision int64 `json:"revision"`
	Expires  Time  `json:"expires"`
	// Seats are in the order of first arrival, and none is ever given to another player.
	Seats []Seat `json:"seats,omitempty"`
	// Deal counts the racks from 1, with any that is being counted down to.
	Deal int `json:"deal,omitempty"`
	// Starts is when the rack was dealt, or is due to be.
	Starts Time `json:"starts,omitempty"`
	// Rack is zero until then, so that nobody can have its letters early.
	Rack Rack `json:"rack,omitzero"`
	// Finds are those of this rack, in the server's order.
	Finds []Find `json:"finds,omitempty"`
	// Hints are those that anyone in a team has taken for them all.
	Hints []Hint `json:"hints,omitempty"`
}

// A Seat is one player's place in a room.
type Seat struct {
	Presence Presence `json:"presence"`
	// Badge, below [MaxPlayers], picks the picture that marks the player's words.
	Badge int `json:"badge"`
	// Arrival is the revision at which the player last connected.
	Arrival int64 `json:"arrival"`
}

// Presence is where a seat's player is.
type Presence string

// A player who is here or away is seated.
const (
	Here    Presence = "here"
	Away    Presence = "away"
	Left    Presence = "left"
	Removed Presence = "removed"
)

// Seated reports whether the player still belongs to the room.
func (s Seat) Seated() bool { return s.Presence == Here || s.Presence == Away }

// A Find is a word that the server has scored.
type Find struct {
	Seat   int             `json:"seat"`
	Word   dictionary.Word `json:"word"`
	Tier   dictionary.Tier `json:"tier,omitempty"`
	Points int             `json:"points"`
	At     Time            `json:"at"`
}

// A Hint uncovers more of a word's letters, or gives its meaning.
type Hint struct {
	Word    dictionary.Word `json:"word"`
	Meaning bool            `json:"meaning,omitempty"`
}

// New returns an empty room. A team's first rack is due at once.
func New(code Code, kind Kind, twist puzzles.TwistKind, now Time) (Room, error) {
	r := Room{Code: code, Kind: kind, Twist: twist}
	switch {
	case kind != Race && kind != Team:
		return Room{}, ErrNoSuchKind
	case !r.allows(twist):
		return Room{}, ErrNoSuchTwist
	case kind == Team:
		r.Deal, r.Starts = 1, now
	}
	r.Expires = now.Add(r.kept())
	return r, nil
}

func (r *Room) allows(twist puzzles.TwistKind) bool {
	return twist == puzzles.NoTwist || r.Kind == Race && slices.Contains(Twists, twist)
}

func (r *Room) kept() time.Duration {
	if r.Kind == Team {
		return teamKept
	}
	return raceKept
}

// A Phase is how far a room has got with its rack.
type Phase int

// The phases. A rematch leads from the last to the second.
const (
	Gathering Phase = iota
	CountingDown
	Playing
	Finished
)

// Phase returns the room's phase at a time.
func (r *Room) Phase(now Time) Phase {
	switch {
	case r.Deal == 0:
		return Gathering
	case !r.Dealt():
		return CountingDown
	case now >= r.Ends() || r.Kind == Team && r.GoalFound() == len(r.Rack.Goal):
		return Finished
	}
	return Playing
}

// Dealt reports whether the room has a rack.
func (r *Room) Dealt() bool { return r.Rack.Letters != 0 }

// Ends returns when the time for the rack is up.
func (r *Room) Ends() Time {
	if r.Kind == Team {
		return r.Starts.Add(TeamTime)
	}
	return r.Starts.Add(mode.Of(mode.RaceID).Clock.Start)
}

// Host returns the seat of the earliest player who has not left, or -1.
func (r *Room) Host() int { return slices.IndexFunc(r.Seats, Seat.Seated) }

// Count returns how many players have one of some presences.
func (r *Room) Count(presences ...Presence) (players int) {
	for _, seat := range r.Seats {
		if slices.Contains(presences, seat.Presence) {
			players++
		}
	}
	return players
}

// Score returns the points that a seat has won from the rack.
func (r *Room) Score(seat int) (points int) {
	for _, find := range r.Finds {
		if find.Seat == seat {
			points += find.Points
		}
	}
	return points
}

// Finder returns the seat that made a word first, or -1.
func (r *Room) Finder(word dictionary.Word) int {
	if i := slices.IndexFunc(r.Finds, func(f Find) bool { return f.Word == word }); i >= 0 {
		return r.Finds[i].Seat
	}
	return -1
}

// Found reports whether a seat has scored a word.
func (r *Room) Found(seat int, word dictionary.Word) bool {
	return slices.ContainsFunc(r.Finds, func(f Find) bool { return f.Seat == seat && f.Word == word })
}

func (r *Room) timesTaken(hint Hint) (times int) {
	for _, taken := range r.Hints {
		if taken == hint {
			times++
		}
	}
	return times
}

// GoalFound returns how many of the goal words anyone has made.
func (r *Room) GoalFound() (found int) {
	for _, word := range r.Rack.Goal {
		if r.Finder(word) >= 0 {
			found++
		}
	}
	return found
}

func (r *Room) has(seat int) bool { return seat >= 0 && seat < len(r.Seats) }

// A Refusal is the reason why a room does not allow something, in words for a player.
type Refusal = game.Refusal
