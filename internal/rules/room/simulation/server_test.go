package simulation

import (
	"errors"
	"slices"

	"wooords/game"
	"wooords/internal/rules/room"
	"wooords/puzzles"
)

// A server is the least that can keep a room. It also checks each verdict on a word against its own notes.
type server struct {
	*world
	room room.Room
	// past has the room at every revision.
	past        []room.Room
	seats       []*device
	connections []*connection
	// scored has the points of every word of every rack, and taken those that anyone has made.
	scored map[attempt]int
	taken  map[room.Move]bool
}

// An attempt is one player's word on one rack.
type attempt struct {
	device *device
	move   room.Move
}

func (s *server) greet(c *connection) (first room.News, err error) {
	seat := slices.Index(s.seats, c.device)
	if seat < 0 {
		seat = len(s.seats)
	}
	arrival, err := s.room.Arrive(seat, s.now)
	if err != nil {
		return first, err
	}
	if seat == len(s.seats) {
		s.seats = append(s.seats, c.device)
	}
	s.log(arrival)
	c.arrival, s.connections = arrival.Revision, append(s.connections, c)
	s.planDeal()
	whole := s.room
	return room.News{Now: s.now, Room: &whole, Seat: seat}, nil
}

func (s *server) drop(c *connection) {
	if i := slices.Index(s.connections, c); i >= 0 {
		s.connections = slices.Delete(s.connections, i, i+1)
		s.log(s.room.Lose(slices.Index(s.seats, c.device), c.arrival, s.now))
	}
}

func (s *server) take(c *connection, move room.Move) {
	seat := slices.Index(s.seats, c.device)
	event, err := s.room.Decide(seat, move, s.now, s.dict)
	if move.Kind == room.Make {
		s.audit(attempt{c.device, move}, s.room.Seats[seat], event, err)
	}
	switch refusal, refused := errors.AsType[room.Refusal](err); {
	case refused:
		s.tell(c, room.News{Refused: &room.Refused{Move: move, Reason: refusal}})
	case event.Kind == "":
		check(s.t, err)
		s.tell(c, room.News{})
	default:
		s.log(event)
		s.planDeal()
	}
}

// audit knows that the devices make only legal words.
func (s *server) audit(word attempt, seat room.Seat, event room.Event, err error) {
	_, repeated := s.scored[word]
	taken := s.taken[word.move]
	var want error
	switch current := word.move.Deal == s.room.Deal; {
	case !seat.Seated():
		want = room.ErrNotSeated
	case current && repeated:
		s.counts["word sent again"]++
	case current && taken && s.room.Kind == room.Team:
		want = game.ErrAlreadyFound
	case !current:
		want = room.ErrMovedOn
	case s.now >= s.room.Ends():
		want = room.ErrTooLate
	}
	if scores := want == nil && !repeated; !errors.Is(err, want) || scores != (event.Kind == room.Found) {
		s.t.Fatalf("%+v came to %+v and %v, want %v; it had been scored: %t", word.move, event, err, want, repeated)
	}
	if want != nil {
		s.counts[want.Error()]++
	}
	if event.Kind != room.Found {
		return
	}
	s.scored[word], s.taken[word.move] = event.Points, true
	if taken {
		s.counts["later finder"]++
		s.wantAFifth(word.move, event)
	}
}

func (s *server) wantAFifth(move room.Move, later room.Event) {
	unrivalled := s.room
	unrivalled.Finds = slices.DeleteFunc(slices.Clone(s.room.Finds), func(f room.Find) bool { return f.Word == move.Word })
	first, err := unrivalled.Decide(later.Seat, move, s.now, s.dict)
	if err != nil || later.Points != first.Points/5 {
		s.t.Fatalf("%v scored %d for a later finder, and %d for a first: %v", move.Word, later.Points, first.Points, err)
	}
}

func (s *server) planDeal() {
	if s.room.Phase(s.now) == room.CountingDown {
		s.after(max(0, s.room.Starts.Sub(s.now)), func() { s.log(s.room.Begin(s.deal(), s.now)) })
	}
}

var twists = slices.Collect(puzzles.Twists())

func (s *server) deal() room.Rack {
	puzzle := puzzles.JamRack(s.random.Uint64(), 0)
	for puzzle.Twist.Kind != s.room.Twist {
		puzzle = pick(s.world, twists)
	}
	return room.RackOf(puzzle, s.dict)
}

func (s *server) log(event room.Event) {
	if event.Kind == "" {
		return
	}
	check(s.t, s.room.Apply(event))
	s.past = append(s.past, s.room)
	if event.Kind == room.Dealt {
		s.counts["rack "+event.Rack.Twist.String()]++
		s.counts["another "+string(s.room.Kind)] += min(1, s.room.Deal-1)
	}
	for _, c := range s.connections {
		s.tell(c, room.News{Events: []room.Event{event}})
	}
}

func (s *server) tell(c *connection, news room.News) {
	news.Now = s.now
	carry(c, news, func(news room.News) { c.device.hear(c, news) })
}
