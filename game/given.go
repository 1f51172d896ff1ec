package game

import (
	"wooords/dictionary"
	"wooords/puzzles"
)

// laterFinderShare divides the points of a word that a rival made first.
const laterFinderShare = 5

// PlayGiven continues one log on a rack that no id leads to, such as a room's.
// The words that are taken, because a rival made them first, score a fifth.
func PlayGiven(log Log, given puzzles.Puzzle, taken []dictionary.Word, dict *dictionary.Dictionary) (*Round, error) {
	given.ID, log.Letters, log.Key = log.Puzzle, given.Letters, given.Key
	r := &Round{dict: dict, source: puzzleSource{last: given, lastIn: dict, taken: taken}}
	if err := r.open(Run{log}, log.Device); err != nil {
		return nil, err
	}
	return r, nil
}
