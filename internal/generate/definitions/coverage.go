package definitions

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"wooords/dictionary"
	"wooords/puzzles"
)

// Coverage says how many distinct goal words are defined.
type Coverage struct {
	Total   int
	Missing []dictionary.Word // in alphabetical order
}

// Cover measures the entries against the goal words of some puzzles.
func (e Entries) Cover(all iter.Seq[puzzles.Puzzle]) Coverage {
	goal := map[dictionary.Word]bool{}
	for puzzle := range all {
		for _, word := range puzzle.Goal {
			goal[word] = true
		}
	}
	isDefined := func(word dictionary.Word) bool { return len(e[word]) > 0 }
	return Coverage{Total: len(goal), Missing: slices.DeleteFunc(slices.Sorted(maps.Keys(goal)), isDefined)}
}

// Percent returns the share of the words that are defined.
func (c Coverage) Percent() float64 {
	return 100 * float64(c.Total-len(c.Missing)) / float64(c.Total)
}

func (c Coverage) String() string {
	return fmt.Sprintf("%d of %d (%.2f%%)", c.Total-len(c.Missing), c.Total, c.Percent())
}
