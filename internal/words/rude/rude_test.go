package rude_test

import (
	"testing"

	"wooords/dictionary"
	"wooords/internal/words/rude"
)

func TestContains(t *testing.T) {
	for letters, want := range map[string]bool{
		"xxshitxxx": true,
		"nigger":    true, // not in the dictionary
		"okikeo":    true,
		"xwopx":     true, // too short to play
		"whoring":   true,
		"":          false,
		"wonderful": false,
		"shxit":     false,
	} {
		if got := rude.Contains(letters); got != want {
			t.Errorf("Contains(%q) = %t", letters, got)
		}
	}
}

func TestEveryHiddenWordIsRude(t *testing.T) {
	for entry := range dictionary.Embedded().All() {
		if entry.Tier() == dictionary.Hidden && !rude.Contains(entry.Word().String()) {
			t.Errorf("%s is hidden, but a scatter may spell it", entry.Word())
		}
	}
}
