package dictionary

import (
	"regexp"
	"strings"
)

var (
	// soundedEs matches the endings in which -es is a syllable of its own.
	soundedEs = regexp.MustCompile(`([cgsxz]|[cs]h)es$`)
	// formOfLe matches JUGGLING and JUGGLER, which have the beats of JUGGLE.
	formOfLe = regexp.MustCompile(`[^aeiouylrw]l(ing|er)$`)
)

func (b *builder) syllables(word string) int {
	if n := b.lists.Syllables[word]; n > 0 {
		return n
	}
	// CMUdict is not consistent between such forms, and a player would notice.
	if stem := b.sameBeats(word); isPlayable(stem) && b.words[stem] {
		return b.syllables(stem)
	}
	if n := b.sources.Syllables[word]; n > 0 {
		return n
	}
	return b.estimator.Count(word)
}

// sameBeats returns a shorter form of the word that must have as many
// syllables, or "".
func (b *builder) sameBeats(word string) string {
	if stem := b.sStem(word); stem+"s" == word && !soundedEs.MatchString(word) {
		return stem
	}
	if match := formOfLe.FindStringSubmatch(word); match != nil {
		return strings.TrimSuffix(word, match[1]) + "e"
	}
	return ""
}
