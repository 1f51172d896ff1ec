package dictionary

import (
	"fmt"

	"wooords/internal/words/file"
)

// A Tier says what the game may ask of a word. Words of every tier score.
type Tier uint8

// The values are stored in the dictionary file.
const (
	Goal   Tier = iota // an everyday word, which is counted, hinted and revealed
	Bonus              // any other real word
	Hidden             // a vulgar word, shown only to the player who made it
)

// String returns "goal", "bonus" or "hidden".
func (t Tier) String() string {
	switch t {
	case Goal:
		return "goal"
	case Bonus:
		return "bonus"
	case Hidden:
		return "hidden"
	}
	return fmt.Sprintf("Tier(%d)", uint8(t))
}

// An Entry is a word and what the dictionary knows about it. Entries compare
// as their words do.
type Entry uint64

// Word returns the entry's word.
func (e Entry) Word() Word {
	return Word(e>>file.WordShift) & (1<<(MaxLength*letterBits) - 1)
}

// Tier returns the word's tier.
func (e Entry) Tier() Tier {
	// Only a damaged file holds the fourth value, and callers index by tier.
	return min(Tier(e>>file.TierShift&file.TierMask), Hidden)
}

// Syllables returns the number of syllables in the word.
func (e Entry) Syllables() int {
	return int(e & file.SyllableMask)
}

// AddsS reports whether the word is a form made by adding -s, -es or -ies to
// another: CATS, BOXES and FLIES are, but NEWS, CHAOS and DRESS are not.
func (e Entry) AddsS() bool {
	return e&file.AddsSFlag != 0
}
