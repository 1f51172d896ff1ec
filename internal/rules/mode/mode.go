// Package mode answers what differs between the ways to play. The rules, the
// sync, the server and the screens ask a [Mode] what it does, not which it is.
package mode

import (
	"time"

	"wooords/puzzles"
)

// A Mode is a way to play.
type Mode struct {
	// Deal returns rack n, counting from 0, of the game that has a seed. It is
	// nil where the id names the one rack, and otherwise needs a Clock.
	Deal func(seed uint64, n int) puzzles.Puzzle
	// Clock is nil where time never ends a run.
	Clock *Clock
	// Stars is how many a rack offers. Earning them all wins a rack that was dealt.
	Stars int
	Hints bool

	// Dated puzzles come out one a day, keep a streak and have an unhurried board.
	Dated bool
	// Homemade puzzles are made and shared by players. No pack fixes their goal
	// words, which are those of the dictionary that a run began with.
	Homemade    bool
	CountsForIQ bool
	// Past games are records of a game of Jam each. They have no board of their own, and cannot be opened.
	Past bool

	// Live rounds are a room's. The server has their clock and their words, and the history has neither.
	Live bool

	// FirstRules is the version of the rules that brought the mode in, or 0 for one that was always there.
	FirstRules int
	// Clued puzzles show a clue to every goal word, and no other word counts.
	Clued bool
	// Stepped puzzles are scored by a chain of words. Their goal words are only
	// one such chain, so the player need not find them.
	Stepped bool
}

// A Clock is the time that a timed game allows.
type Clock struct {
	Start, SkipCost time.Duration
	// Reward returns the time that winning a rack adds.
	Reward func(wonBefore int) time.Duration
}

var modes = [...]Mode{
	puzzles.Classic:   {Stars: 3, Hints: true, CountsForIQ: true},
	puzzles.Daily:     {Stars: 3, Hints: true, CountsForIQ: true, Dated: true},
	puzzles.Challenge: {Stars: 3, Hints: true, Homemade: true},
	puzzles.Jam:       jam,
	puzzles.Unknown:   loneRack,
}

// loneRack is the mode of letters that are no puzzle of this release, such as one
// of Jam's racks as [puzzles.All] labels it. It counts towards nothing.
var loneRack = Mode{Stars: 3, Hints: true}

// Of returns the mode of a puzzle, for reading only.
func Of(id puzzles.ID) *Mode {
	kind := id.Mode()
	switch {
	case kind == puzzles.Twist:
		return &twists[id.TwistKind()]
	case id == RaceID:
		return &race
	case id == TeamID:
		return &team
	case kind != puzzles.Jam || id == puzzles.JamID:
		return &modes[kind]
	case isPastJam(id):
		return &pastJam
	}
	return &loneRack
}

// Dealt reports whether racks follow one another from a seed. Each game is then
// one log, and there is no practice.
func (m *Mode) Dealt() bool { return m.Deal != nil }

// KeepsBest reports whether a puzzle's record is only the best of its games.
func (m *Mode) KeepsBest() bool { return m.Dealt() && !m.Past }

// HasBonusWords reports whether real words score though they are no goal words.
func (m *Mode) HasBonusWords() bool { return !m.Clued && !m.Stepped }

// Timed reports whether play is against the clock.
func (m *Mode) Timed() bool { return m.Clock != nil }
