package session

import (
	"fmt"
	"slices"

	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/records"
	"wooords/internal/save"
	"wooords/puzzles"
)

// Find returns a puzzle, or the reason why it cannot be played today.
func (p *Player) Find(id puzzles.ID) (puzzles.Puzzle, error) {
	return mode.Playable(id, p.today, p.words())
}

// Begin opens a puzzle where the player left it, or deals a new game.
func (p *Player) Begin(id puzzles.ID) error {
	header, err := p.headerFor(id)
	if err != nil {
		return err
	}
	if mode.Of(id).Dealt() {
		header.Seed = p.random.Uint64()
		return p.open(nil, header, 0)
	}
	p.KeepRound()
	record := p.progress.record(id)
	if p.progress.summary[id].Ranked.Revealed && record.Attempt > 0 {
		header.Practice = true
		return p.open(record.Practice, header, record.Attempt)
	}
	return p.open(record.Ranked, header, 0)
}

// Again starts a puzzle from nothing: as practice, which leaves its ranked run
// alone, or as a new game if it is dealt.
func (p *Player) Again(id puzzles.ID) error {
	if mode.Of(id).Dealt() {
		return p.Begin(id)
	}
	header, err := p.headerFor(id)
	if err != nil {
		return err
	}
	header.Practice = true
	return p.open(nil, header, p.progress.record(id).Attempt+1)
}

// Resume opens the round of a saved session, if it has one.
func (p *Player) Resume(session save.Session) error {
	record, _, _ := records.Get(session.Open, session.Puzzle)
	run := runOf(record, session.Practice)
	if len(run) == 0 {
		return nil
	}
	if mode.Of(session.Puzzle).Dealt() {
		run[0].Device = p.settings.Device // the game is one log, whoever began it
	}
	return p.open(run, run[0].Header, record.Attempt)
}

// catchUp takes in what another window or device has found in the open puzzle.
func (p *Player) catchUp() {
	if p.round == nil || p.Mode().Dealt() {
		return
	}
	p.KeepRound()
	header := p.round.Header()
	record := p.progress.record(header.Puzzle)
	run := runOf(record, header.Practice)
	if (!header.Practice || record.Attempt == p.attempt) && !run.Equal(p.round.Run()) {
		_ = p.open(run, header, p.attempt) // if theirs cannot be replayed, ours goes on
	}
}

func runOf(record profile.Record, practice bool) game.Run {
	if practice {
		return record.Practice
	}
	return record.Ranked
}

func (p *Player) headerFor(id puzzles.ID) (game.Header, error) {
	puzzle, err := p.Find(id)
	return game.Header{Puzzle: puzzle.ID, Letters: puzzle.Letters, Key: puzzle.Key}, err
}

func (p *Player) open(run game.Run, fresh game.Header, attempt int) error {
	fresh.Began, fresh.Device = p.today, p.settings.Device
	round, err := game.Play(p.withoutNewer(run), fresh, p.words())
	if err != nil {
		return fmt.Errorf("your run cannot be opened: %w", err)
	}
	p.KeepRound()
	p.round, p.attempt = round, attempt
	p.KeepRound()
	return nil
}

// withoutNewer leaves out the logs of a later release, so that an update on
// another device cannot lock this one out. The history keeps them.
func (p *Player) withoutNewer(run game.Run) game.Run {
	return slices.DeleteFunc(slices.Clone(run), func(log game.Log) bool {
		return log.Rules > game.RulesVersion || log.Dictionary > p.words().Version()
	})
}
