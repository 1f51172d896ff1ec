package judge

import (
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"wooords/dictionary"
	"wooords/internal/rules/mode"
	"wooords/puzzles"
)

// maxIDLength is well above that of any id, and spares parsing a huge one.
const maxIDLength = 32

// recentPuzzles has room for every shipped puzzle and thousands of challenges,
// in a few megabytes. New fails only for a size below 1.
var recentPuzzles, _ = lru.New[puzzleKey, puzzles.Puzzle](4096)

type puzzleKey struct {
	id   puzzles.ID
	dict *dictionary.Dictionary
}

// find returns the puzzle that an id names, to be read only. Any spelling but
// the game's own is an error, or one puzzle could count many times towards Word IQ.
func find(id puzzles.ID, dict *dictionary.Dictionary) (puzzles.Puzzle, error) {
	if len(id) > maxIDLength {
		return puzzles.Puzzle{}, fmt.Errorf("an id of %d bytes names no puzzle", len(id))
	}
	key := puzzleKey{id, dict}
	if puzzle, ok := recentPuzzles.Get(key); ok {
		return puzzle, nil
	}
	puzzle, err := mode.Find(id, dict)
	if err != nil {
		return puzzles.Puzzle{}, err
	}
	if puzzle.ID != id {
		return puzzles.Puzzle{}, fmt.Errorf("the puzzle %q must be written %s", id, puzzle.ID)
	}
	recentPuzzles.Add(key, puzzle)
	return puzzle, nil
}
