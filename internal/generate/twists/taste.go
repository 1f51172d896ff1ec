package twists

import (
	_ "embed" // for go:embed
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"wooords/dictionary"
	"wooords/internal/generate/packs"
	"wooords/internal/words/list"
	"wooords/puzzles"
)

var (
	//go:embed struck.txt
	struckList string
	//go:embed grim.txt
	grimList string
	//go:embed things.txt
	thingList string
)

// taste says which twists are better than others. It tires of what has been chosen.
type taste struct {
	packs.Frequency
	// struck includes grim.
	struck, grim, things map[dictionary.Word]bool
	// inLevels and inTwists count the puzzles that have each word.
	inLevels, inTwists map[dictionary.Word]int
	tricks             map[trick]int
	// merits saves weighing a word again for each twist that has it.
	merits map[dictionary.Word]merit
}

// A merit is what a word is like before any twist is chosen.
type merit struct{ worth, rarity, effort int }

// A trick is what makes two twists of a kind feel alike.
type trick struct {
	fused dictionary.Word
	key   byte
	atEnd bool
}

func trickOf(p puzzles.Puzzle) (trick, bool) {
	if p.Twist.Kind == puzzles.Stuck {
		return trick{key: p.Key, atEnd: p.Twist.AtEnd}, true
	}
	return trick{fused: p.Twist.Fused}, p.Twist.Kind == puzzles.Fused
}

func newTaste(frequency packs.Frequency) (*taste, error) {
	t := &taste{
		Frequency: frequency, merits: map[dictionary.Word]merit{}, tricks: map[trick]int{},
		inLevels: map[dictionary.Word]int{}, inTwists: map[dictionary.Word]int{},
	}
	var struckErr, grimErr, thingsErr error
	t.grim, grimErr = readWords("grim.txt", grimList)
	t.struck, struckErr = readWords("struck.txt", struckList)
	t.things, thingsErr = readWords("things.txt", thingList)
	if err := errors.Join(struckErr, grimErr, thingsErr); err != nil {
		return nil, err
	}
	maps.Copy(t.struck, t.grim)
	for puzzle := range puzzles.All() {
		for _, word := range puzzle.Goal {
			if puzzle.ID.Mode() == puzzles.Classic {
				t.inLevels[word]++
			}
		}
	}
	return t, nil
}

func readWords(name, text string) (map[dictionary.Word]bool, error) {
	words := map[dictionary.Word]bool{}
	for item, err := range list.Read(strings.NewReader(text)) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		word, err := dictionary.ParseWord(item.Text)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, item.Line, err)
		}
		words[word] = true
	}
	return words, nil
}

// rejects rules out the whole twist for one poor word, since leaving that word out
// of the goal would cheat the player who thought of it. Nor may it lean on -ed and -ing.
func (t *taste) rejects(p puzzles.Puzzle) bool {
	isStruck := func(word dictionary.Word) bool { return t.struck[word] }
	return t.struck[p.Twist.From] || slices.ContainsFunc(p.Goal, isStruck) || 4*count(p.Goal, packs.IsPadded) > len(p.Goal)
}

// isSickOf reports whether two twists already have one of its words, or its fused magnet.
func (t *taste) isSickOf(p puzzles.Puzzle) bool {
	isStale := func(word dictionary.Word) bool { return t.inTwists[word] >= 2 }
	return slices.ContainsFunc(p.Goal, isStale) || p.Twist.Kind == puzzles.Fused && t.tricks[trick{fused: p.Twist.Fused}] >= 2
}

func isMiddling(word dictionary.Word) bool {
	return word.Len() > dictionary.MinLength && word.Len() < dictionary.MaxLength
}

// isFresh reports whether a word has five to eight letters and is in no level.
func (t *taste) isFresh(word dictionary.Word) bool { return isMiddling(word) && t.inLevels[word] == 0 }

// meritOf is highest for a well-known word of five to eight letters that no level has.
func (t *taste) meritOf(word dictionary.Word) merit {
	if m, ok := t.merits[word]; ok {
		return m
	}
	m := merit{rarity: t.Rarity(word), effort: t.Effort(word)}
	m.worth = -2*min(t.inLevels[word], 10) - [...]int{3: 5, 4: 30, 5: 80}[m.rarity]
	switch {
	case packs.IsPadded(word):
		m.worth -= 50
	case t.isFresh(word):
		m.worth += 100
	case isMiddling(word):
		m.worth += 50
	}
	t.merits[word] = m
	return m
}

// worth is what a word would add to the next twist of a kind.
func (t *taste) worth(word dictionary.Word, kind puzzles.TwistKind) int {
	worth := t.meritOf(word).worth - 120*t.inTwists[word]
	if kind != puzzles.List {
		return worth
	}
	if t.things[word] {
		worth += 110
	}
	return worth - 1000*t.inTwists[word] // its clue would come again
}

const firstEffort, lastEffort = 400, 530

// appeal weighs a twist for a place that is some percent of the way along the packs.
func (t *taste) appeal(p puzzles.Puzzle, along int) int {
	var worth, rarity, effort, footholds, appeal int
	for _, word := range p.Goal {
		worth += t.worth(word, p.Twist.Kind)
		rarity += t.meritOf(word).rarity
		effort += t.meritOf(word).effort
		if word.Len() <= 5 && t.meritOf(word).rarity <= 3 {
			footholds++
		}
		if word.Len() == dictionary.MaxLength { // the prize should be a word in its own right
			appeal += t.worth(word, p.Twist.Kind)
		}
	}
	// The mean rarity, in hundredths, may rise from 2 to 3.2. A ladder cannot go round a rare word.
	tooRare := max(0, 100*rarity/len(p.Goal)-200-along*6/5)
	switch p.Twist.Kind {
	case puzzles.Stuck, puzzles.Fused, puzzles.TwoKeys:
		// These have few words throughout, so the mean effort, in hundredths, must rise instead.
		off := 100*effort/len(p.Goal) - firstEffort - (lastEffort-firstEffort)*along/100
		appeal += 200*count(p.Goal, t.isFresh)/len(p.Goal) - 2*max(off, -off)
	case puzzles.NoTwist, puzzles.List:
	case puzzles.Ladder:
		tooRare += 60 * count(p.Goal, func(word dictionary.Word) bool { return t.meritOf(word).rarity >= 4 })
		appeal -= 30 * t.inTwists[p.Twist.From]
	}
	if trick, ok := trickOf(p); ok {
		appeal -= 12 * t.tricks[trick]
	}
	return appeal + worth/len(p.Goal) - tooRare/3 + 8*min(footholds, 3)
}

func (t *taste) tireOf(p puzzles.Puzzle) {
	for _, word := range append(slices.Clone(p.Goal), p.Twist.From) {
		t.inTwists[word]++
	}
	if trick, ok := trickOf(p); ok {
		t.tricks[trick]++
	}
}
