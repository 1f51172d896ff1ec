// Package rude spots offensive words in a run of letters, so that the game
// never spells one by chance.
package rude

import (
	"slices"
	"strings"
	"sync"

	"wooords/assets/words"
	"wooords/internal/words/inflect"
	"wooords/internal/words/list"
)

// Contains reports whether a slur or a word of the hidden tier appears
// anywhere in the lower-case letters. It knows the slurs that the dictionary
// leaves out, and words too short to play. It errs towards yes: GRAPE counts.
func Contains(letters string) bool {
	return slices.ContainsFunc(forms(), func(word string) bool { return strings.Contains(letters, word) })
}

var forms = sync.OnceValue(func() []string {
	var all []string
	for _, stem := range Stems() {
		all = append(all, stem)
		for _, form := range inflect.Forms(stem) {
			if !strings.Contains(form, stem) {
				all = append(all, form)
			}
		}
	}
	return all
})

// Stems returns the hidden words and the slurs as they are listed, without their forms.
func Stems() []string {
	var stems []string
	for item, err := range list.Read(strings.NewReader(words.Rude())) {
		if err != nil {
			panic("rude: the program was built with a broken list: " + err.Error())
		}
		stems = append(stems, item.Text)
	}
	return stems
}
