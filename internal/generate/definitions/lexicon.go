package definitions

import (
	"slices"
	"strings"

	"wooords/dictionary"
	"wooords/internal/generate/definitions/wordnet"
)

var wordnetParts = []wordnet.Part{wordnet.Noun, wordnet.Verb, wordnet.Adjective, wordnet.Adverb}

// A meaning is a sense that is fit to show.
type meaning struct {
	text     string
	uses     int
	delicate bool // fit only as the main meaning of a word
}

// A lexicon holds the meanings of each headword, the commonest first.
type lexicon map[wordnet.Headword][]meaning

func newLexicon(db *wordnet.Database, own Supplement, c censor) lexicon {
	lex := lexicon{}
	for head, senses := range db.Senses {
		if _, isOwn := own[head.Word]; isOwn || !isSpellable(head.Word) || c.isRude(head.Word) {
			continue
		}
		for _, sense := range senses {
			if sense.Proper || c.forbids(sense) {
				continue
			}
			text := tidy(sense.Gloss)
			if text != "" && !slices.ContainsFunc(lex[head], func(m meaning) bool { return m.text == text }) {
				lex[head] = append(lex[head], meaning{text, sense.Uses, delicateWording.in(strings.ToLower(text))})
			}
		}
	}
	for word, senses := range own {
		for _, sense := range senses {
			head := wordnet.Headword{Word: word, Part: wordnet.Part(sense.Part)}
			lex[head] = append(lex[head], meaning{text: sense.Text, uses: ownUses})
		}
	}
	return lex
}

func isSpellable(text string) bool {
	_, err := dictionary.ParseWord(text)
	return err == nil
}

// ownUses ranks the supplement's senses as fairly common, since it has no counts.
const ownUses = 3

// readings returns the ways to read a word as a headword.
func (lex lexicon) readings(word string) []reading {
	var found []reading
	for _, part := range wordnetParts {
		if r, ok := lex.reading(wordnet.Headword{Word: word, Part: part}, 1); ok {
			found = append(found, r)
		}
	}
	return found
}

// isFamiliar reports whether a headword turns up more than once or twice in WordNet's sample.
func (lex lexicon) isFamiliar(head wordnet.Headword) bool {
	return len(lex[head]) > 0 && lex[head][0].uses > 2
}

func (lex lexicon) reading(head wordnet.Headword, share float64) (reading, bool) {
	meanings, ok := lex[head]
	return reading{head, meanings, share}, ok
}
