// Package definitions chooses what to say about each word of the dictionary,
// from WordNet and the project's own supplement.
package definitions

import (
	"slices"

	"wooords/dictionary"
	"wooords/internal/generate/definitions/wordnet"
	"wooords/internal/words/definitions/bookfile"
)

// Entries holds the senses of each word that has any, the most everyday first.
type Entries map[dictionary.Word][]bookfile.Sense

// Build defines every word of the dictionary that it can. The supplement,
// which may be nil, replaces all that WordNet says about its words.
func Build(dict *dictionary.Dictionary, db *wordnet.Database, own Supplement) Entries {
	lex := newLexicon(db, own, newCensor(dict))
	stems := newStemmer(dict, lex, db.Irregular)

	entries := Entries{}
	for entry := range dict.All() {
		word := entry.Word().String()
		senses, isOwn := own[word]
		if !isOwn {
			senses = choose(slices.Concat(lex.readings(word), stems.readings(entry)))
		}
		if len(senses) > 0 {
			entries[entry.Word()] = senses
		}
	}
	return entries
}

// lookUp is [dictionary.Dictionary.Lookup] for text of any length and spelling.
func lookUp(dict *dictionary.Dictionary, text string) (dictionary.Entry, bool) {
	word, err := dictionary.ParseWord(text)
	if err != nil {
		return 0, false
	}
	return dict.Lookup(word)
}
