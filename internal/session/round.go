package session

import (
	"slices"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/records"
	"wooords/internal/save"
	"wooords/puzzles"
)

// Lesson is the tutorial's puzzle. It has no nine-letter word, so it gives away
// no shipped puzzle, and it is only ever played as practice.
const Lesson puzzles.ID = "aefklmorw/w"

// Session returns the rounds that can be gone back to, as the save keeps them, without scenes.
func (p *Player) Session() save.Session {
	session := save.Session{Puzzle: p.Header().Puzzle, Practice: p.Header().Practice, Open: p.profileOf(p.round)}
	session.Room = p.visit.saved()
	session.Open.Merge(p.profileOf(p.jam.left))
	session.Open.Merge(p.jam.displaced)
	session.KnownDeal = p.knownDeal()
	return session
}

func (p *Player) profileOf(round *game.Round) profile.Profile {
	if round == nil || mode.Of(round.Header().Puzzle).Live || isKnownDeal(round.Header()) {
		return profile.Profile{}
	}
	header, run, result := round.Header(), round.Run(), round.Result()
	record := profile.Record{Ranked: run}
	if header.Practice {
		record = profile.Record{Practice: run, Attempt: p.attempt, PracticeStars: result.Stars}
	}
	played := records.Profile(header.Puzzle, record, result.Score)
	if mode.Of(header.Puzzle).Dealt() && round.Over() {
		played.Merge(records.PastGame(run[0]))
	}
	return played
}

// KeepRound brings the history up to date with the open round.
func (p *Player) KeepRound() {
	p.progress.add(p.profileOf(p.round), p.words())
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

// AgainstTheClock reports whether a timed game is under way whose clock can stop. Its letters and words must not show then.
func (p *Player) AgainstTheClock() bool { return p.Mode().Timed() && !p.Mode().Live && !p.Over() }

// Crowned reports whether the open round has won a crown, which practice and rooms cannot.
func (p *Player) Crowned() bool { return p.Result().Crown() && !p.Header().Practice && !p.Mode().Live }

// Lookup returns a word's entry in the latest dictionary.
func (p *Player) Lookup(word dictionary.Word) (dictionary.Entry, bool) { return p.words().Lookup(word) }

// IsNewerThanRun reports whether a word came into the dictionary after the open run began.
func (p *Player) IsNewerThanRun(word dictionary.Word) bool {
	_, now := p.Lookup(word)
	_, then := p.words().AsOf(p.Header().Dictionary).Lookup(word)
	return now && !then
}

// Answers returns [game.Answers] for the rack in play, for reading only.
func (p *Player) Answers() []dictionary.Entry {
	puzzle := p.Result().Puzzle
	if rack := (solvedRack{puzzle.ID, puzzle.Letters, puzzle.Key}); rack != p.solved {
		p.solved, p.answers = rack, game.Answers(puzzle, p.words())
	}
	return p.answers
}

// MissedBonusWords returns those of the rack in play that are unfound and fit to show, in alphabetical order.
func (p *Player) MissedBonusWords() (words []dictionary.Word) {
	if p.round == nil || !p.Mode().HasBonusWords() {
		return nil
	}
	result := p.Result()
	for _, entry := range p.Answers() {
		if entry.Tier() != dictionary.Hidden && !slices.Contains(result.Puzzle.Goal, entry.Word()) && !result.Has(entry.Word()) {
			words = append(words, entry.Word())
		}
	}
	return words
}

// Multiplies reports whether speed raises the score of the open round.
func (p *Player) Multiplies() bool { return p.round != nil && p.round.Multiplies() }

// Mode returns the mode of the open round.
func (p *Player) Mode() *mode.Mode { return mode.Of(p.Header().Puzzle) }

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
	if p.Mode().Live {
		p.offerMove()
	}
	p.KeepRound()
	return nil
}

// Advance runs the play clock, and reports whether it ran. In the lesson,
// which shows no time, it stands still. A room's runs by [Player.SetTime].
func (p *Player) Advance(elapsed time.Duration) bool {
	if p.Over() || p.InLesson() || p.Mode().Live || elapsed == 0 {
		return false
	}
	p.round.Advance(elapsed)
	if p.round.Over() {
		p.KeepRound()
	}
	return true
}

// Deal identifies the nine magnets in play. It changes with each new round,
// attempt and dealt rack, and not when a round is resumed.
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
