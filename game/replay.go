package game

import (
	"fmt"

	"wooords/dictionary"
	"wooords/internal/rules/mode"
	"wooords/internal/words/goal"
	"wooords/puzzles"
)

// Replay computes the result of a run. Each log is replayed alone, by the rules
// and the dictionary of its own versions. Each word counts once at its best
// value, and times add up. The error wraps a [Refusal].
func Replay(run Run, dict *dictionary.Dictionary) (Result, error) {
	return ReplayKnown(run, puzzles.Puzzle{}, dict)
}

// ReplayKnown is [Replay] for a caller that has the run's puzzle from
// [puzzles.Find] already. It spares finding it again, which for a challenge
// means solving it.
func ReplayKnown(run Run, known puzzles.Puzzle, dict *dictionary.Dictionary) (Result, error) {
	tallies, err := replayRun(run, known, dict)
	if err != nil {
		return Result{}, err
	}
	return combine(run, tallies), nil
}

func replayRun(run Run, known puzzles.Puzzle, dict *dictionary.Dictionary) ([]*tally, error) {
	if len(run) == 0 || len(run) > 1 && mode.Of(run[0].Puzzle).Dealt() {
		return nil, ErrNotOneRun
	}
	source := puzzleSource{known, dict}
	tallies := make([]*tally, len(run))
	for i, log := range run {
		switch {
		case log.Puzzle != run[0].Puzzle || log.Practice != run[0].Practice:
			return nil, ErrNotOneRun
		case log.Rules > RulesVersion || log.Dictionary > dict.Version():
			return nil, ErrNewerVersion
		}
		tallies[i] = newTally(log.Header, dict.AsOf(log.Dictionary), &source)
		for n, event := range log.Events {
			if err := tallies[i].apply(event); err != nil {
				return nil, fmt.Errorf("move %d %q: %w", n+1, event.Word, err)
			}
		}
	}
	return tallies, nil
}

// A puzzleSource remembers the last puzzle found, since a run's logs mostly share it.
type puzzleSource struct {
	last   puzzles.Puzzle
	lastIn *dictionary.Dictionary
}

// puzzleOf goes by the header's own letters when the id does not lead to them,
// as when a daily was played from a calendar that has since grown. The log then
// keeps its words and its score.
func (s *puzzleSource) puzzleOf(header Header, dict *dictionary.Dictionary) puzzles.Puzzle {
	if s.last.ID != header.Puzzle || s.lastIn != dict && mode.Of(header.Puzzle).Homemade {
		s.last, _ = puzzles.Find(header.Puzzle, dict) // without one, the letters differ
		s.lastIn = dict
	}
	if s.last.ID != "" && s.last.Letters == header.Letters && s.last.Key == header.Key {
		return s.last
	}
	return puzzles.Puzzle{ID: header.Puzzle, Letters: header.Letters, Key: header.Key, Goal: goal.Words(header.Letters, header.Key, dict)}
}
