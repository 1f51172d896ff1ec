package definitions

import (
	"strings"

	assets "wooords/assets/definitions"
	"wooords/dictionary"
	"wooords/internal/words/inflect"
	"wooords/internal/words/list"
)

// Everyday returns the project's own sense of a word, which never uses the word
// and so can serve as a clue to it. Every build has one for each goal word of
// the shipped puzzles, and for each shorter than the answer of a room's plain
// rack. It is quick enough for the game goroutine.
func Everyday(word dictionary.Word) (Sense, bool) { return everyday(word.String()) }

func everyday(word string) (Sense, bool) {
	part, text, ok := strings.Cut(strings.TrimPrefix(list.Gloss(assets.Everyday(), word), "("), ") ")
	return Sense{Stem: word, Part: part, Text: text}, ok
}

// Clue returns the clue to the nine-letter word of a level, twist, daily or
// room's plain rack, or "" for any other word.
func Clue(word dictionary.Word) string { return list.Gloss(assets.Clues(), word.String()) }

// leadingSense returns the word's everyday sense or, for an inflection, that of its stem.
func leadingSense(dict *dictionary.Dictionary, word dictionary.Word, further []Sense) (Sense, bool) {
	if sense, ok := Everyday(word); ok {
		return sense, true
	}
	if entry, ok := dict.Lookup(word); ok && entry.AddsS() {
		for _, stem := range inflect.SStems(word.String()) {
			// WHALES is more than one WHALE, but GOODS is not more than one GOOD.
			sense, ok := everyday(stem)
			if ok && (sense.Part == "noun" || sense.Part == "verb") && (len(further) == 0 || further[0].Stem == stem) {
				return sense, true
			}
		}
	}
	if len(further) == 0 {
		return Sense{}, false
	}
	sense, ok := everyday(further[0].Stem)
	return sense, ok && sense.Part == further[0].Part
}
