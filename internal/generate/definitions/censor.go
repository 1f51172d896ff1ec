package definitions

import (
	"slices"
	"strings"

	"wooords/dictionary"
	"wooords/internal/generate/definitions/wordnet"
	"wooords/internal/words/inflect"
	"wooords/internal/words/rude"
)

var offensiveUsage = []string{"ethnic_slur", "obscenity", "disparagement"}

// A censor knows the slurs and the hidden words as whole words. [rude.Contains]
// finds them inside others too, and would forbid any mention of grass.
type censor map[string]bool

func newCensor(dict *dictionary.Dictionary) censor {
	c := censor{}
	for _, stem := range rude.Stems() {
		for _, form := range inflect.Forms(stem) {
			if entry, ok := lookUp(dict, form); !ok || entry.Tier() == dictionary.Hidden {
				c[form] = true
			}
		}
	}
	return c
}

func (c censor) isRude(word string) bool { return c[word] }

func (c censor) forbids(sense wordnet.Sense) bool {
	text := strings.ToLower(withoutExamples(sense.Gloss))
	return slices.ContainsFunc(sense.Usage, func(label string) bool { return slices.Contains(offensiveUsage, label) }) ||
		slices.ContainsFunc(strings.FieldsFunc(text, isNotLetter), c.isRude) ||
		offensiveWording.in(text)
}

func isNotLetter(r rune) bool { return r < 'a' || r > 'z' }
