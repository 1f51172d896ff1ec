package definitions_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	assets "wooords/assets/definitions"
	"wooords/assets/packs"
	"wooords/dictionary"
	"wooords/internal/words/definitions"
	"wooords/internal/words/inflect"
	"wooords/internal/words/rude"
	"wooords/puzzles"
)

var letters = regexp.MustCompile(`[a-z]+`)

func wordsOf(text string) []string { return letters.FindAllString(strings.ToLower(text), -1) }

// uses returns a word of the text that holds a word, or is its stem or another form of that.
func uses(text, word string) string {
	for _, other := range wordsOf(text) {
		isStem := len(other) > 2 && slices.Contains(append(inflect.Forms(other), other+"er", other+"ly"), word)
		if strings.Contains(other, word) || isStem || slices.Contains(inflect.Forms(word), other) {
			return other
		}
	}
	return ""
}

var shipped = slices.AppendSeq(slices.Collect(puzzles.All()), puzzles.Twists())

// plainRacks returns the racks that a server deals to a team, which has hints.
func plainRacks(t *testing.T) (racks []puzzles.Puzzle) {
	t.Helper()
	file, err := os.ReadFile("../../../net/server/internal/dealer/rooms.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range regexp.MustCompile(`(?m)^- (\w+) (\w)`).FindAllStringSubmatch(string(file), -1) {
		rack := puzzles.Puzzle{Letters: word(t, line[1]).Sorted(), Key: line[2][0]}
		for _, entry := range dictionary.Embedded().Solve(rack.Letters, rack.Key) {
			if entry.Tier() == dictionary.Goal {
				rack.Goal = append(rack.Goal, entry.Word())
			}
		}
		racks = append(racks, rack)
	}
	if len(racks) == 0 {
		t.Fatal("rooms.txt has no plain rack")
	}
	return racks
}

// answerOf returns the longest goal word, which has nine letters except on a ladder.
func answerOf(puzzle puzzles.Puzzle) dictionary.Word {
	return slices.MaxFunc(puzzle.Goal, func(a, b dictionary.Word) int { return a.Len() - b.Len() })
}

func TestEveryGoalWordHasASenseThatCanServeAsItsClue(t *testing.T) {
	senses := map[dictionary.Word]definitions.Sense{}
	for i, puzzle := range slices.Concat(shipped, plainRacks(t)) {
		answer := answerOf(puzzle)
		for _, word := range puzzle.Goal {
			sense, seen := senses[word]
			if !seen {
				sense, _ = definitions.Everyday(word)
				senses[word] = sense
				// A room's answer has a clue, so its meaning is never sold.
				needed := i < len(shipped) || word != answer
				if used := uses(sense.Text, word.String()); needed && sense.Text == "" || len(sense.Text) > 100 || used != "" {
					t.Errorf("%s is %q, which uses %q", word, sense.Text, used)
				}
			}
			if answer.Len() == dictionary.MaxLength && strings.Contains(strings.ToLower(sense.Text), answer.String()) {
				t.Errorf("%s is %q, which gives away %s", word, sense.Text, answer)
			}
		}
	}
}

func TestEveryPlainRacksAnswerIsDefined(t *testing.T) {
	book := definitions.Embedded()
	if book == nil {
		t.Skip("the definitions are not built")
	}
	for _, rack := range plainRacks(t) {
		if len(book.Senses(answerOf(rack))) == 0 {
			t.Errorf("%s has no sense", answerOf(rack))
		}
	}
}

func TestEveryLevelDailyTwistAndPlainRackHasAShortClueThatKeepsItsWordBack(t *testing.T) {
	for _, puzzle := range slices.Concat(shipped, plainRacks(t)) {
		if puzzle.ID.Mode() == puzzles.Jam || puzzle.Twist.Kind == puzzles.Ladder {
			continue
		}
		answer := answerOf(puzzle).String()
		clue := definitions.Clue(answerOf(puzzle))
		isPart := func(other string) bool {
			return len(other) >= 4 && strings.Contains(answer, other) || strings.HasPrefix(other, answer[:5])
		}
		if clue == "" || len(clue) > 44 || uses(clue, answer) != "" || slices.ContainsFunc(wordsOf(clue), isPart) {
			t.Errorf("the clue to %s is %q", answer, clue)
		}
	}
}

func TestEveryItemOfAListHasAShortClueThatGivesNoItemAway(t *testing.T) {
	items := 0
	for puzzle := range puzzles.Twists() {
		for _, item := range puzzle.Twist.Items {
			items++
			givesAway := func(word dictionary.Word) bool { return uses(item.Clue, word.String()) != "" }
			if item.Clue == "" || len(item.Clue) > 30 || slices.ContainsFunc(puzzle.Goal, givesAway) {
				t.Errorf("in %s, the clue to %s is %q", puzzle.ID, item.Word, item.Clue)
			}
		}
	}
	if clues := strings.Count(packs.ListClues(), "\n") - 1; clues != items {
		t.Errorf("%d clues for %d items", clues, items)
	}
}

func TestTheProjectsOwnFilesAreInOrderAndFitToShow(t *testing.T) {
	const parts = `noun|verb|adjective|adverb|pronoun|determiner|preposition|conjunction|interjection`
	isRude := map[string]bool{}
	for _, stem := range rude.Stems() {
		isRude[stem] = true
	}
	for file, form := range map[string]*regexp.Regexp{
		assets.Everyday(): regexp.MustCompile(`^[a-z]{4,9} \((` + parts + `)\) [A-Z][ -~]*\.\n$`),
		packs.ListClues(): regexp.MustCompile(`^[a-z]{5,9} [A-Z][ -~]*[a-zA-Z]\n$`),
		assets.Clues():    regexp.MustCompile(`^[a-z]{9} [A-Z0-9][ -~]*[.?!]\n$`),
	} {
		previous := ""
		for line := range strings.Lines(file) {
			word, text, _ := strings.Cut(line, " ")
			if word == "#" {
				continue
			}
			if !form.MatchString(line) || word <= previous || slices.ContainsFunc(wordsOf(text), func(w string) bool { return isRude[w] }) {
				t.Errorf("after %q: %q", previous, line)
			}
			previous = word
		}
	}
}

func TestTheEverydaySenseComesFirstWithOrWithoutTheBook(t *testing.T) {
	for text, want := range map[string]string{"whale": "sea mammal", "whales": "sea mammal", "open": "Not shut", "tier": "level", "savings": "Money"} {
		for _, book := range []*definitions.Book{nil, definitions.Embedded()} {
			senses := book.Senses(word(t, text))
			if len(senses) == 0 || !strings.Contains(senses[0].Text, want) || book != nil && len(senses) == 1 {
				t.Errorf("%s means %v, want %q first", text, senses, want)
			}
		}
	}
}
