package player

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/save"
	"wooords/puzzles"
)

// Lesson is the tutorial's puzzle. It has no nine-letter word, so it gives away
// no shipped puzzle, and it is only ever played as practice.
const Lesson puzzles.ID = "aefklmorw/w"

// ErrTodaysDaily refuses a challenge whose answers would give the daily away.
var ErrTodaysDaily = errors.New("that is today’s daily, so it cannot be a challenge")

// Find returns a puzzle, or the reason why it cannot be played today.
func (p *Player) Find(id puzzles.ID) (puzzles.Puzzle, error) {
	return Playable(id, p.today, p.words())
}

// Playable returns a level, daily or challenge, or the reason why it cannot be
// played on a date.
func Playable(id puzzles.ID, today puzzles.Date, dict *dictionary.Dictionary) (puzzles.Puzzle, error) {
	if id.Mode() == puzzles.Daily && id.Date() > today {
		return puzzles.Puzzle{}, fmt.Errorf("the daily of %s is not out yet", id.Date())
	}
	puzzle, err := puzzles.Find(id, dict)
	if err != nil || id.Mode() != puzzles.Challenge {
		return puzzle, err
	}
	if daily, err := puzzles.Find(puzzles.DailyID(today), dict); err == nil && daily.Letters == puzzle.Letters && daily.Key == puzzle.Key {
		return puzzles.Puzzle{}, ErrTodaysDaily
	}
	return puzzle, nil
}

// Begin opens a puzzle where the player left it, or deals a new game of Jam.
func (p *Player) Begin(id puzzles.ID) error {
	if id == puzzles.JamID {
		return p.open(nil, game.Header{Puzzle: id, Seed: rand.Uint64()}, 0)
	}
	puzzle, err := p.Find(id)
	if err != nil {
		return err
	}
	p.keepRound()
	header, record := headerFor(puzzle), p.history.profile.Records[id]
	if p.history.summary[id].Ranked.Revealed && record.Attempt > 0 {
		header.Practice = true
		return p.open(record.Practice, header, record.Attempt)
	}
	return p.open(record.Ranked, header, 0)
}

// Practise starts a puzzle again from nothing, leaving its ranked run alone.
func (p *Player) Practise(id puzzles.ID) error {
	puzzle, err := p.Find(id)
	if err != nil {
		return err
	}
	header := headerFor(puzzle)
	header.Practice = true
	return p.open(nil, header, p.history.profile.Records[id].Attempt+1)
}

func headerFor(puzzle puzzles.Puzzle) game.Header {
	return game.Header{Puzzle: puzzle.ID, Letters: puzzle.Letters, Key: puzzle.Key}
}

func (p *Player) open(run game.Run, fresh game.Header, attempt int) error {
	fresh.Began, fresh.Device = p.today, p.settings.Device
	round, err := game.Play(run, fresh, p.words())
	if err != nil {
		return fmt.Errorf("your run cannot be opened: %w", err)
	}
	p.keepRound()
	p.round, p.attempt = round, attempt
	p.keepRound()
	return nil
}

// Resume opens the round of a saved session, if it has one.
func (p *Player) Resume(session save.Session) error {
	record := session.Open.Records[session.Puzzle]
	run := record.Ranked
	switch {
	case session.Puzzle == puzzles.JamID:
		run = game.Run{session.Open.BestJam.Log}
		run[0].Device = p.settings.Device // a game of Jam is one log, whoever began it
	case session.Practice:
		run = record.Practice
	}
	if len(run) == 0 {
		return nil
	}
	return p.open(run, run[0].Header, record.Attempt)
}

// catchUp takes in what another window or device has found in the open puzzle.
func (p *Player) catchUp() {
	if p.round == nil || p.InJam() {
		return
	}
	header := p.round.Header()
	record := p.history.profile.Records[header.Puzzle]
	run := record.Ranked
	if header.Practice {
		run = record.Practice
	}
	if (!header.Practice || record.Attempt == p.attempt) && !run.Equal(p.round.Run()) {
		_ = p.open(run, header, p.attempt) // if theirs cannot be replayed, ours goes on
	}
}

// Session returns the open round as the save keeps it, without scenes.
func (p *Player) Session() save.Session {
	if p.round == nil {
		return save.Session{}
	}
	header, run, result := p.round.Header(), p.round.Run(), p.round.Result()
	session := save.Session{Puzzle: header.Puzzle, Practice: header.Practice}
	switch {
	case header.Puzzle == puzzles.JamID:
		session.Open.BestJam = profile.Jam{Score: result.Score, Log: run[0]}
	case header.Practice:
		session.Open.Records = map[puzzles.ID]profile.Record{header.Puzzle: {Practice: run, Attempt: p.attempt, PracticeStars: result.Stars}}
	default:
		session.Open.Records = map[puzzles.ID]profile.Record{header.Puzzle: {Ranked: run}}
	}
	return session
}

// keepRound brings the history up to date with the open round.
func (p *Player) keepRound() {
	open := p.Session().Open
	if p.recent.Merge(open) {
		p.unsent.Merge(open)
	}
	p.history.absorb(open, p.words())
	p.revision++
}

// Round returns the open round, or nil. Moves must go through [Player.Move].
func (p *Player) Round() *game.Round { return p.round }

// Result returns what the open round comes to, or the zero result.
func (p *Player) Result() game.Result {
	if p.round == nil {
		return game.Result{}
	}
	return p.round.Result()
}

// Header returns the header of the open round, or the zero header.
func (p *Player) Header() game.Header {
	if p.round == nil {
		return game.Header{}
	}
	return p.round.Header()
}

// Over reports whether there is no round that can be played on.
func (p *Player) Over() bool { return p.round == nil || p.round.Over() }

// InJam reports whether the open round is a game of Jam.
func (p *Player) InJam() bool { return p.Header().Puzzle == puzzles.JamID }

// InLesson reports whether the open round is the tutorial's.
func (p *Player) InLesson() bool { return p.Header().Puzzle == Lesson && p.Header().Practice }

// Move makes a move in the open round, and records it if the rules allow it.
func (p *Player) Move(move func(*game.Round) error) error {
	if p.round == nil {
		return game.ErrOver
	}
	if err := move(p.round); err != nil {
		return err
	}
	p.keepRound()
	return nil
}

// Advance runs the play clock, and reports whether it ran. In the lesson it
// stands still, so that reading costs no multiplier.
func (p *Player) Advance(elapsed time.Duration) bool {
	if p.Over() || p.InLesson() || elapsed == 0 {
		return false
	}
	if p.round.Advance(elapsed); p.round.Over() {
		p.keepRound()
	}
	return true
}

// Deal identifies the nine magnets in play. It changes with each new round,
// attempt and Jam rack, and not when a round is resumed.
type Deal struct {
	Puzzle  puzzles.ID
	Seed    uint64
	Attempt int
	Rack    int
}

// Deal returns the deal in play.
func (p *Player) Deal() Deal {
	return Deal{p.Header().Puzzle, p.Header().Seed, p.attempt, p.Result().Rack}
}
