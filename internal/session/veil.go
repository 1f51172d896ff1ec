package session

import (
	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/playername"
	"wooords/puzzles"
)

// plainLength is that of a word which is seen even inside another. A shorter one is there by chance, as ROSE is in Ambrose.
const plainLength = 5

// Spoils reports whether a name holds a word of a puzzle that a run has yet to find. The zero puzzle has none.
func (p *Player) Spoils(name string, puzzle puzzles.Puzzle, run game.Result) bool {
	if puzzle.Letters == 0 {
		return false
	}
	isUnfound := func(letters string) bool {
		word, err := dictionary.ParseWord(letters)
		if err != nil || game.Fits(puzzle, word) != nil || run.Has(word) {
			return false
		}
		_, known := p.Lookup(word)
		return known
	}
	for reading := range playername.Readings(name) {
		if isUnfound(reading) {
			return true
		}
		for start := range len(reading) {
			for end := start + plainLength; end <= min(len(reading), start+dictionary.MaxLength); end++ {
				if isUnfound(reading[start:end]) {
					return true
				}
			}
		}
	}
	return false
}
