package room

import (
	"slices"

	"wooords/dictionary"
	"wooords/game"
	"wooords/puzzles"
)

// A Move is what a player asks of a room. But for a reaction, one that is repeated changes nothing.
type Move struct {
	Kind MoveKind `json:"kind"`
	// Deal is the room's as the player saw it, so that a late word or a second start does not reach the next rack.
	Deal    int             `json:"deal,omitempty"`
	Word    dictionary.Word `json:"word,omitzero"`
	Meaning bool            `json:"meaning,omitempty"`
	// Had is how often the room had taken the same hint, as the player saw it.
	Had      int               `json:"had,omitempty"`
	Twist    puzzles.TwistKind `json:"twist,omitempty"`
	Seat     int               `json:"seat,omitempty"`
	Reaction Reaction          `json:"reaction,omitempty"`
}

// A MoveKind is something to ask for.
type MoveKind string

// The kinds of move.
const (
	Make   MoveKind = "word"   // score Word
	Ask    MoveKind = "hint"   // in a team, take letters of Word or its Meaning
	Start  MoveKind = "start"  // deal the next rack
	Choose MoveKind = "choose" // as host, give the next race a Twist
	Remove MoveKind = "remove" // as host, put out the player in Seat
	React  MoveKind = "react"  // send a Reaction
	Leave  MoveKind = "leave"  // give up the seat
	Ping   MoveKind = "ping"   // only have an answer
)

// The reasons that a room adds to those of the game.
const (
	ErrNoSuchKind  Refusal = "a room is for a race or a team"
	ErrNoSuchTwist Refusal = "only a race has a twist, which is fused, stuck or two-keys"
	ErrFull        Refusal = "the room is full"
	ErrRemoved     Refusal = "the host has removed you from the room"
	ErrNotSeated   Refusal = "you have left the room"
	ErrNotHost     Refusal = "only the host can do that"
	ErrTooFew      Refusal = "a race needs two players"
	ErrUnderWay    Refusal = "a game is under way"
	ErrMovedOn     Refusal = "the room has moved on to another rack"
	ErrTooLate     Refusal = "time was up before it reached the server"
)

// Each method here returns the event that the server should add to the log. One with
// no Kind means that things are already as asked. None changes the room.

// Arrive seats a player who has connected. A newcomer's seat is len(r.Seats).
func (r *Room) Arrive(seat int, now Time) (Event, error) {
	switch {
	case r.has(seat) && r.Seats[seat].Presence == Removed:
		return Event{}, ErrRemoved
	case r.has(seat) && r.Seats[seat].Seated():
	case r.Count(Here, Away) >= MaxPlayers || seat >= maxSeats:
		return Event{}, ErrFull
	}
	return r.next(Event{Kind: Moved, Seat: seat, Presence: Here}, now), nil
}

// Lose notes that the connection which made an arrival has gone, unless the player has connected since.
func (r *Room) Lose(seat int, arrival int64, now Time) Event {
	if s := r.Seats[seat]; s.Presence != Here || s.Arrival != arrival {
		return Event{}
	}
	return r.next(Event{Kind: Moved, Seat: seat, Presence: Away}, now)
}

// Begin deals the rack that a room which is [CountingDown] is due at r.Starts.
func (r *Room) Begin(rack Rack, now Time) Event {
	if r.Phase(now) != CountingDown || now < r.Starts {
		return Event{}
	}
	return r.next(Event{Kind: Dealt, Rack: rack}, now)
}

// Decide judges a player's move. The error is a [Refusal].
func (r *Room) Decide(seat int, move Move, now Time, dict *dictionary.Dictionary) (Event, error) {
	switch {
	case move.Kind == Ping, move.Kind == Leave && !r.Seats[seat].Seated():
		return Event{}, nil
	case !r.Seats[seat].Seated():
		return Event{}, ErrNotSeated
	case move.Kind == Make, move.Kind == Ask:
		return r.play(seat, move, now, dict)
	case move.Kind == Start:
		return r.start(seat, move, now)
	case move.Kind == Leave:
		return r.next(Event{Kind: Moved, Seat: seat, Presence: Left}, now), nil
	case move.Kind == React && slices.Contains(Reactions, move.Reaction):
		return r.next(Event{Kind: Reacted, Seat: seat, Reaction: move.Reaction}, now), nil
	case move.Kind == Choose, move.Kind == Remove:
		return r.govern(seat, move, now)
	}
	return Event{}, game.ErrUnknownMove
}

// settles reports whether a word or a hint has nothing left to do.
func (r *Room) settles(seat int, move Move) bool {
	if move.Kind == Ask {
		return move.Deal == r.Deal && (r.Finder(move.Word) >= 0 || r.timesTaken(Hint{move.Word, move.Meaning}) > move.Had)
	}
	return move.Deal == r.Deal && r.Found(seat, move.Word)
}

// play makes a move in the player's round.
func (r *Room) play(seat int, move Move, now Time, dict *dictionary.Dictionary) (Event, error) {
	switch {
	case r.settles(seat, move):
		return Event{}, nil
	case move.Deal != r.Deal:
		return Event{}, ErrMovedOn
	case !r.Dealt() || now >= r.Ends(): // a team that has every goal word may go on for the others
		return Event{}, ErrTooLate
	case move.Kind == Ask && !slices.Contains(r.Rack.Goal, move.Word): // or it could spell a rude one out to the others
		return Event{}, game.ErrNothingToHint
	}
	e := r.next(Event{Kind: Hinted, Seat: seat, Word: move.Word}, max(now, r.latest()))
	round, err := r.Round(seat, e.At, dict)
	switch {
	case err != nil:
	case move.Kind == Make:
		var find game.Find
		find, err = round.Submit(move.Word, 0)
		e.Kind, e.Tier, e.Points = Found, find.Tier, find.Points
	case move.Meaning:
		e.Meaning, err = true, round.HintMeaning(move.Word)
	default:
		err = round.Uncover(move.Word)
	}
	if err != nil {
		return Event{}, err
	}
	return e, nil
}

// latest keeps a rack's words in order of time, though replicas' clocks differ.
func (r *Room) latest() Time {
	if len(r.Finds) == 0 {
		return r.Starts
	}
	return r.Finds[len(r.Finds)-1].At
}

// start is anyone's to ask for, so that a host whose phone is asleep holds nobody up.
func (r *Room) start(seat int, move Move, now Time) (Event, error) {
	switch phase := r.Phase(now); {
	case move.Deal != r.Deal:
		return Event{}, nil
	case phase == CountingDown || phase == Playing:
		return Event{}, ErrUnderWay
	case r.Kind == Race && r.Count(Here) < MinRacers:
		return Event{}, ErrTooFew
	}
	return r.next(Event{Kind: Started, Seat: seat}, now), nil
}

func (r *Room) govern(seat int, move Move, now Time) (Event, error) {
	switch {
	case seat != r.Host():
		return Event{}, ErrNotHost
	case move.Kind == Choose && !r.allows(move.Twist):
		return Event{}, ErrNoSuchTwist
	case move.Kind == Choose && r.Phase(now) == CountingDown:
		return Event{}, ErrUnderWay
	case move.Kind == Choose && move.Twist != r.Twist:
		return r.next(Event{Kind: Chose, Seat: seat, Twist: move.Twist}, now), nil
	case move.Kind == Remove && (!r.has(move.Seat) || move.Seat == seat):
		return Event{}, game.ErrUnknownMove
	case move.Kind == Remove && r.Seats[move.Seat].Presence != Removed:
		return r.next(Event{Kind: Moved, Seat: move.Seat, Presence: Removed}, now), nil
	}
	return Event{}, nil
}

func (r *Room) next(e Event, now Time) Event {
	e.Revision, e.At = r.Revision+1, now
	return e
}
