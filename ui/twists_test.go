package ui

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/platform"
	"wooords/internal/testkit/pilot"
	"wooords/internal/words/chain"
	"wooords/puzzles"
	"wooords/ui/internal/geom"
)

func (r *rig) expectCrown() {
	r.T.Helper()
	if p := r.game.stage.Player; !p.Crowned() {
		r.T.Fatalf("%s has no crown after %q, with %q missed", p.Header().Puzzle, r.found(), p.Result().Missed())
	}
}

func (r *rig) expectEachLetterOnce(twist puzzles.Puzzle) {
	r.T.Helper()
	var letters []string
	for _, magnet := range r.Magnets() {
		name, _, _ := strings.Cut(strings.ToLower(magnet.Label), ",")
		letters = append(letters, strings.Fields(name)...)
	}
	slices.Sort(letters)
	if got := strings.Join(letters, ""); got != twist.Letters.String() {
		r.T.Errorf("the magnets of %s have the letters %s, want %s", twist.ID, got, twist.Letters)
	}
}

func TestTypingTheGoalWordsWinsEveryTwist(t *testing.T) {
	for name, typeAll := range map[string]func(*rig, []string){
		"with Enter":    func(r *rig, words []string) { r.TypeWords(words...) },
		"without Enter": func(r *rig, words []string) { r.Type(strings.Join(words, "")) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := atHome(t)
			for twist := range puzzles.Twists() {
				r.open(twist.ID)
				r.expectEachLetterOnce(twist)
				typeAll(r, r.Solution(twist.ID))
				r.expectCrown()
			}
		})
	}
}

// everyKind has the first of each, and a key stuck at the other end.
var everyKind = []puzzles.ID{"twist/1", "twist/2", "twist/3", "twist/4", "twist/5", "twist/6"}

// loosePieces returns the first letter of each magnet that a player must move to spell a word.
func loosePieces(twist puzzles.Puzzle, word string) string {
	switch rule := twist.Twist; {
	case rule.Fused != 0:
		return strings.Replace(word, rule.Fused.String(), rule.Fused.String()[:1], 1)
	case rule.Kind == puzzles.Stuck && rule.AtEnd:
		return word[:len(word)-1]
	case rule.Kind == puzzles.Stuck:
		return word[1:]
	}
	return word
}

// difference returns where one rung first differs from the next.
func difference(from, to string) (index int) {
	for index < min(len(from), len(to)) && from[index] == to[index] {
		index++
	}
	return index
}

func TestTappingWinsEveryKindOfTwist(t *testing.T) {
	for _, id := range slices.Concat(everyKind, pilot.TouredTwists) {
		r := playing(t, id)
		twist := r.Puzzle(id)
		rung := twist.Twist.From.String()
		for _, word := range r.Solution(id) {
			r.Settle()
			switch at := difference(rung, word); {
			case twist.Twist.Kind != puzzles.Ladder:
				r.TapWord(loosePieces(twist, word))
				r.expectRow(word)
				r.Choose("Clear")
				continue
			case len(word) > len(rung):
				r.TapWord(word[at : at+1])
			case len(word) == len(rung):
				r.Tap(pilot.Centre(r.Letter(at+1, rung)))
				r.TapWord(word[at : at+1])
			default:
				gap := r.Letter(at+1, rung)
				r.Tap(pilot.Centre(gap))
				r.Tick(30)
				r.Tap(pilot.Centre(gap))
			}
			r.expectRow(word)
			rung = word
		}
		r.expectCrown()
	}
}

// dragInto drops a loose magnet into the only row, before its nth magnet counted from 0.
func (r *rig) dragInto(letter byte, n int) {
	row := slices.DeleteFunc(r.Magnets(), func(e platform.Element) bool { return e.Value == "" })
	slices.SortFunc(row, func(a, b platform.Element) int { return int(a.X - b.X) })
	last := row[len(row)-1]
	seam := last.X + last.W
	if n < len(row) {
		seam = row[n].X
	}
	x, y := pilot.Centre(r.Loose(letter))
	r.Drag(x, y, seam, last.Y+last.H/2)
	r.Settle()
}

func TestDraggingWinsEveryKindOfTwist(t *testing.T) {
	for _, id := range everyKind {
		r := playing(t, id)
		twist := r.Puzzle(id)
		rule, rung := twist.Twist, twist.Twist.From.String()
		for step, word := range r.Solution(id) {
			if at := difference(rung, word); rule.Kind == puzzles.Ladder {
				if len(word) <= len(rung) {
					x, y := pilot.Centre(r.Letter(at+1, rung))
					aside := r.game.stage.Table.Area.At(float64(step%3)/2, 0) // not beside the last, or they would make a row
					r.Drag(x, y, aside.X, aside.Y)
					r.Settle()
				}
				if len(word) >= len(rung) {
					r.dragInto(word[at], at)
				}
				r.expectRow(word)
				rung = word
				continue
			}
			for i, letter := range []byte(loosePieces(twist, word)) {
				switch {
				case rule.Kind == puzzles.Stuck && !rule.AtEnd:
					r.dragInto(letter, i+1)
				case rule.Kind != puzzles.Stuck && i == 0:
					r.TapWord(string(letter))
				default:
					r.dragInto(letter, i)
				}
			}
			r.expectRow(word)
			r.Choose("Clear")
		}
		r.expectCrown()
	}
}

func TestAStuckKeyMayBeLeftOut(t *testing.T) {
	for _, id := range []puzzles.ID{"twist/1", "twist/6"} {
		r := playing(t, id)
		for _, word := range r.Solution(id) {
			r.TypeWords(loosePieces(r.Puzzle(id), word))
		}
		r.expectCrown()
	}
}

func TestALongWordIsNotBrokenIntoTheWordsThatItHolds(t *testing.T) {
	r := playing(t, "adeeorrtv/r")
	r.TypeWords("overrated")
	r.expectFound("over", "overrate", "overrated")
}

func TestATwistsRefusalsNameTheirCauses(t *testing.T) {
	for _, c := range []struct {
		id          puzzles.ID
		typed, want string
	}{
		{"twist/1", "ali", "Nothing can follow the stuck L"},
		{"twist/52", "lel", "L is already in the row"},
		{"twist/3", "dear\n", "A word, but not on the list"},
		{"twist/4", "seed\n", "Needs both keys, P and T"},
		{"twist/4", "deep\n", "Needs the T as well"},
		{"twist/4", "duet\n", "Needs the P as well"},
		{"twist/5", "duck\n", "More than one step from CHUNK"},
		{"twist/5", "chunke\n", "CHUNKE is not a word"},
		{"twist/5", "chenk\n", "CHENK is not a word"},
	} {
		r := playing(t, c.id)
		word, ended := strings.CutSuffix(c.typed, "\n")
		r.Type(word)
		if ended {
			r.Press(ebiten.KeyEnter)
		}
		r.expectHeard(c.want)
	}
	r := playing(t, "twist/1")
	r.Tap(pilot.Centre(r.Last("l")))
	r.expectHeard("The L is stuck fast")
}

func TestAWordMayBeTappedOutToItsStuckKey(t *testing.T) {
	r := playing(t, "twist/1")
	r.TapWord("fai")
	r.Settle()
	scored := r.Heard()
	r.Tap(pilot.Centre(r.Last("fail")))
	r.expectFound("fail")
	r.expectHeard(scored)
}

func TestALetterInsideAFusedMagnetIsRefusedAsSuch(t *testing.T) {
	r := atHome(t)
	for twist := range puzzles.Twists() {
		if fused := strings.ToUpper(twist.Twist.Fused.String()); fused != "" && fused[0] != fused[1] {
			r.open(twist.ID)
			r.Type(fused[1:2])
			r.expectHeard(fused[1:2] + " is fused into " + fused)
		}
	}
}

func TestEachKindIsTaughtUntilItsFirstWord(t *testing.T) {
	for n := 1; n <= 5; n++ {
		id := puzzles.TwistID(n)
		r := playing(t, id)
		r.Settle()
		advice := func() string { // the door's only text, until a word is made
			elements := r.Report().Elements
			if after := elements[len(r.Magnets())]; after.Role == platform.Text && after.Y > r.game.stage.Table.Area.Y {
				return after.Label
			}
			return ""
		}
		first := advice()
		if first == "" || !strings.HasSuffix(r.Heard(), first) {
			t.Fatalf("%s opens with %q, and announces %q", id, first, r.Heard())
		}
		for _, magnet := range r.Magnets() {
			if !strings.Contains(magnet.Label, "stuck") && advice() == first {
				r.Tap(pilot.Centre(magnet))
				r.Settle()
			}
		}
		if advice() == first {
			t.Errorf("%s still says %q after a magnet has moved", id, first)
		}
		r.Choose("Clear")
		r.TypeWords(r.Solution(id)[0])
		r.open(puzzles.TwistID(n + 5))
		if advice() != "" {
			t.Errorf("the second of its kind says %q", advice())
		}
	}
}

func TestATwistComesBackExactlyInMidWord(t *testing.T) {
	for _, id := range everyKind {
		r := playing(t, id)
		r.size = geom.Pt(320, 568)
		words := r.Solution(id)
		r.TypeWords(words[0])
		for _, letter := range words[1] {
			r.Tick(130)
			before := r.Report().Screen
			r.relaunch()
			if after := r.Report().Screen; !reflect.DeepEqual(before, after) {
				t.Fatalf("%s was\n%+v\nand came back as\n%+v", id, before, after)
			}
			r.Type(string(letter))
		}
		r.expectRow(words[1])
	}
}

func TestALadderKeepsItsRungAndGoesBack(t *testing.T) {
	const id = "twist/100"
	r := playing(t, id)
	from, words := r.Puzzle(id).Twist.From.String(), r.Solution(id)
	r.expectRow(from)
	r.TypeWords(words[0], words[1])
	r.expectRow(words[1])
	r.ExpectText(fmt.Sprintf("2 steps · par %d. From %s, %s, %s, to", len(words), from, words[0], words[1]))

	r.TypeWords(words[len(words)-1])
	r.expectHeard("More than one step from " + strings.ToUpper(words[1]))
	r.Press(ebiten.KeySpace)
	r.expectRow(words[1])

	r.Choose("Step back")
	r.expectRow(words[0])
	r.ExpectText("1 step · ")
	r.open(wonderful)
	r.open(id)
	r.expectRow(words[0])
	r.TypeWords(from)
	r.ExpectText("0 steps · ")
	r.Choose("Clear")
	r.expectRow("")
	r.TapWord(words[1])
	r.expectHeard("Back on " + words[1])
}

func TestTypingGoesOnFromARungThatWasTapped(t *testing.T) {
	r := playing(t, "twist/5")
	r.Tap(pilot.Centre(r.Letter(4, "chunk")))
	r.TapWord("c")
	r.TypeWords("check")
	r.expectFound("check", "chuck")
}

// detour returns a ladder that has a way over par, and the way.
func detour(t *testing.T) (puzzles.ID, []dictionary.Word) {
	for twist := range puzzles.Twists() {
		ladder := twist.Twist
		var words []dictionary.Word
		for _, entry := range game.Answers(twist, dictionary.Embedded()) {
			if ladder.Kind == puzzles.Ladder && entry.Tier() == dictionary.Goal && entry.Word() != ladder.Route[0] {
				words = append(words, entry.Word())
			}
		}
		if way := chain.Shortest(ladder.From, words).To(ladder.To); len(way) == ladder.Par()+2 {
			return twist.ID, way[1:]
		}
	}
	t.Fatal("no ladder can be climbed in one step over par")
	return "", nil
}

func TestALadderBringsItsResultsForEachShorterWay(t *testing.T) {
	id, way := detour(t)
	r := playing(t, id)
	for _, word := range way {
		r.TypeWords(word.String())
	}
	r.Tick(130)
	r.ExpectText("1 over par")
	r.Choose("Keep playing")
	r.Tick(130)
	r.Expect("hud")
	r.TypeWords(r.Solution(id)...)
	r.Tick(130)
	r.Expect("results")
	r.ExpectText("On par!")
}

func TestResultsLeadAlongThePath(t *testing.T) {
	twist := puzzles.TwistID(1)
	r := playing(t, puzzles.LevelID(1))
	for id := puzzles.LevelID(1); id != twist.Next(); id = id.Next() {
		if open := r.game.stage.Player.Header().Puzzle; open != id {
			t.Fatalf("%s is open, want %s", open, id)
		}
		r.TypeWords(r.Solution(id)...)
		r.Tick(300)
		r.Choose(map[bool]string{true: "Next twist", false: "Next level"}[id.Next() == twist])
	}
	r.ExpectText(fmt.Sprint("Level ", twist.Next().Level()))
}

func TestOnlyHintsThatSuitAKindAreOffered(t *testing.T) {
	for id, want := range map[puzzles.ID][]string{
		"twist/2": {"By first two letters", "Give a meaning", "Uncover"},
		"twist/3": {"Uncover"},
		"twist/5": {"Give a meaning", "Uncover"},
	} {
		r := playing(t, id)
		r.Choose("Hints")
		offered := slices.DeleteFunc([]string{"By first two letters", "Give a meaning", "Uncover"}, func(hint string) bool { return !r.Sees(hint) })
		if !slices.Equal(offered, want) {
			t.Errorf("%s offers %q, want %q", id, offered, want)
		}
	}
}

func TestAListUncoversTheClueThatIsChosen(t *testing.T) {
	r := playing(t, "twist/3")
	item := r.Puzzle("twist/3").Twist.Items[3]
	r.Choose("Hints", item.Clue, "Uncover", "Uncover")
	r.ExpectText("starting " + item.Word.String()[:3])
}

func TestSharingATwistGivesAwayNoWord(t *testing.T) {
	for _, id := range everyKind {
		r := playing(t, id)
		r.TypeWords(r.Solution(id)...)
		r.Tick(130)
		r.Choose("Share")
		shared := strings.ToLower(r.Report().Clipboard)
		if !strings.Contains(shared, "👑") || slices.ContainsFunc(r.Solution(id), func(word string) bool { return slices.Contains(strings.Fields(shared), word) }) {
			t.Errorf("%s is shared as %q", id, shared)
		}
	}
}

func TestALadderSellsNoHintForItsEnd(t *testing.T) {
	r := playing(t, "twist/5")
	r.TypeWords("chuck", "check")
	r.Choose("Hints")
	r.ExpectText("CHEEK is one step from CHECK")
	r.Choose("Uncover", "Back")
	r.TypeWords("cheek")
	r.expectCrown()
	if hints := r.game.stage.Player.Result().Hints; hints > 0 {
		t.Errorf("%d hints were sold", hints)
	}
}

func TestALadderStaysWithAHintThatWasPaidFor(t *testing.T) {
	r := playing(t, "twist/100")
	r.TypeWords("piper", "pipe", "ripe")
	r.Choose("Hints", "Uncover 3 letters", "Uncover", "Back")
	r.TypeWords("rime")
	r.Choose("Hints")
	r.ExpectText("one step from RIPE")
	r.Control("Uncover a letter")
}

func TestAWrongTryLeavesThePlayerOnTheirRung(t *testing.T) {
	r := playing(t, "twist/35")
	r.TypeWords("love", "lover", "loner", "loveing")
	if rung := r.game.stage.Table.Rung.String(); rung != "loner" {
		t.Errorf("the player stands on %s", rung)
	}
}

func TestTypingALaddersWayMakesNoRareWordAndLeavesTheStatisticsTrue(t *testing.T) {
	r := atHome(t)
	for twist := range puzzles.Twists() {
		if twist.Twist.Kind != puzzles.Ladder {
			continue
		}
		r.open(twist.ID)
		r.TypeWords(r.Solution(twist.ID)...)
		for _, find := range r.game.stage.Player.Result().Finds {
			if entry, _ := dictionary.Embedded().Lookup(find.Word); entry.Tier() != dictionary.Goal {
				t.Errorf("%s took %s on the way", twist.ID, find.Word)
			}
		}
	}
	if s := r.game.stage.Player.Stats(); s.BonusWords > 0 || s.BestWord.Points > 0 || s.Crowns != 21 {
		t.Errorf("the statistics are %+v", s)
	}
}

func TestAMagnetDroppedOnALaddersLetterTakesItsPlace(t *testing.T) {
	r := playing(t, "twist/5")
	r.Tick(60)
	fromX, fromY := pilot.Centre(r.Loose('c'))
	toX, toY := pilot.Centre(r.Magnets()[slices.IndexFunc(r.Magnets(), func(m platform.Element) bool { return m.Label == "N" })])
	r.Drag(fromX, fromY, toX, toY)
	if rung := r.game.stage.Table.Rung.String(); rung != "chuck" {
		t.Errorf("the player stands on %s, and the row is %s", rung, r.game.stage.Table.Row)
	}
}

func TestARealWordThatTheMagnetsCannotFollowIsRefusedForItsOwnCause(t *testing.T) {
	for _, c := range []struct {
		id         puzzles.ID
		typed, why string
	}{{"twist/6", "loch", "start"}, {"twist/2", "aryl", "fused"}} {
		r := playing(t, c.id)
		r.TypeWords(c.typed)
		if refused := r.game.stage.Table.Refused; refused != 0 || !strings.Contains(r.Heard(), c.why) {
			t.Errorf("%s on %s is refused as %q, with %q on offer", c.typed, c.id, r.Heard(), refused)
		}
	}
}
