package mode

import (
	"errors"
	"fmt"
	"slices"

	"wooords/dictionary"
	"wooords/puzzles"
)

// ErrTodaysDaily refuses a challenge whose answers would give the daily away.
var ErrTodaysDaily = errors.New("that is today’s daily, or too like it to be a challenge today")

// Known reports whether an id is the one spelling of something that this release keeps a record of.
func Known(id puzzles.ID) bool {
	parsed, err := puzzles.ParseID(string(id))
	return err == nil && parsed == id || Of(id).Past
}

// Find is [puzzles.Find] for every mode. A puzzle whose racks are dealt has only its ID.
func Find(id puzzles.ID, dict *dictionary.Dictionary) (puzzles.Puzzle, error) {
	if Of(id).Past {
		return puzzles.Puzzle{ID: id}, nil
	}
	if parsed, err := puzzles.ParseID(string(id)); err == nil && Of(parsed).Dealt() {
		return puzzles.Puzzle{ID: parsed}, nil
	}
	return puzzles.Find(id, dict)
}

// IsOut reports whether a puzzle has come out by a date.
func IsOut(id puzzles.ID, today puzzles.Date) bool { return !Of(id).Dated || id.Date() <= today }

// Playable returns a puzzle, or the reason why it cannot be played on a date.
func Playable(id puzzles.ID, today puzzles.Date, dict *dictionary.Dictionary) (puzzles.Puzzle, error) {
	if Of(id).Past {
		return puzzles.Puzzle{}, errors.New("that game is over")
	}
	if !IsOut(id, today) {
		return puzzles.Puzzle{}, fmt.Errorf("the daily of %s is not out yet", id.Date())
	}
	puzzle, err := Find(id, dict)
	if err != nil || !Of(puzzle.ID).Homemade {
		return puzzle, err
	}
	if daily, err := Find(puzzles.DailyID(today), dict); err == nil && spoils(puzzle, daily) {
		return puzzles.Puzzle{}, ErrTodaysDaily
	}
	return puzzle, nil
}

// spoils reports whether a challenge has a daily's letters, under any key, or over a third of its words.
func spoils(challenge, daily puzzles.Puzzle) bool {
	shared := 0
	for _, word := range daily.Goal {
		if slices.Contains(challenge.Goal, word) {
			shared++
		}
	}
	return challenge.Letters == daily.Letters || 3*shared > len(daily.Goal)
}
