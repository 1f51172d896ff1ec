package mode

import (
	"errors"
	"fmt"

	"wooords/dictionary"
	"wooords/puzzles"
)

// ErrTodaysDaily refuses a challenge whose answers would give the daily away.
var ErrTodaysDaily = errors.New("that is today’s daily, so it cannot be a challenge")

// Find is [puzzles.Find] for every mode. A puzzle whose racks are dealt has only its ID.
func Find(id puzzles.ID, dict *dictionary.Dictionary) (puzzles.Puzzle, error) {
	if parsed, err := puzzles.ParseID(string(id)); err == nil && Of(parsed).Dealt() {
		return puzzles.Puzzle{ID: parsed}, nil
	}
	return puzzles.Find(id, dict)
}

// IsOut reports whether a puzzle has come out by a date.
func IsOut(id puzzles.ID, today puzzles.Date) bool { return !Of(id).Dated || id.Date() <= today }

// Playable returns a puzzle, or the reason why it cannot be played on a date.
func Playable(id puzzles.ID, today puzzles.Date, dict *dictionary.Dictionary) (puzzles.Puzzle, error) {
	if !IsOut(id, today) {
		return puzzles.Puzzle{}, fmt.Errorf("the daily of %s is not out yet", id.Date())
	}
	puzzle, err := Find(id, dict)
	if err != nil || !Of(puzzle.ID).Homemade {
		return puzzle, err
	}
	if daily, err := Find(puzzles.DailyID(today), dict); err == nil && daily.Letters == puzzle.Letters && daily.Key == puzzle.Key {
		return puzzles.Puzzle{}, ErrTodaysDaily
	}
	return puzzle, nil
}
