package ui

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/internal/platform"
	"wooords/internal/save"
	"wooords/internal/testkit/pilot"
	"wooords/internal/words/definitions"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/input"
)

func (r *rig) expectNoText(text string) {
	r.T.Helper()
	if r.Sees(text) {
		r.T.Errorf("%q is among %q", text, r.Labels())
	}
}

func TestTheRankedResultAndThePracticeBothStayATapAway(t *testing.T) {
	r := playing(t, "level/1")
	r.TypeWords("help")
	r.Choose("Pause", "See results", "Show answers", "Show them", "Back", "Play again")
	r.TypeWords("poet")
	r.Choose("Pause", "Leave", "Results level 1")
	r.Expect("results")
	r.Control("Your words and the answers")
	r.expectFound("help")

	r.Choose("Resume practice")
	r.expectFound("poet")
	r.Choose("Pause", "See results", "Your ranked result")
	r.Expect("results")
	r.expectFound("help")
	r.Choose("Leave this puzzle", "All levels", "Milk")
	r.ExpectText("Level 1, 0 stars, 1 of 12 words")
}

func TestPracticeClaimsNoCrown(t *testing.T) {
	r := playing(t, wonderful)
	r.Choose("Pause", "See results", "Show answers", "Show them", "Back", "Play again")
	r.TypeWords(r.Goal(wonderful)...)
	r.Tick(130)
	r.Choose("Share")
	r.ExpectText("3 stars")
	r.expectNoText("crown")
	if shared := r.Report().Clipboard; strings.Contains(shared, "👑") || !strings.Contains(shared, "practice") {
		t.Errorf("shared %q", shared)
	}
	r.Choose("Your ranked result", "Play again")
	r.expectFound()
}

func TestHomeShowsACrownedDailyAsFinished(t *testing.T) {
	r := playing(t, "daily/2026-12-25")
	r.TypeWords(r.Goal("daily/2026-12-25")...)
	r.Tick(130)
	r.Choose("Leave this puzzle")
	r.ExpectText("Friday 25 December, 3 stars and a crown, counted for the streak")
	r.Choose("Results the daily")
	r.Expect("results")
	r.ExpectText("3 stars and a crown")
}

func TestHomeKeepsALevelUntilItIsFinishedOrLeftBehind(t *testing.T) {
	r := playing(t, "level/1")
	r.TypeWords(r.Goal("level/1")[:5]...)
	r.Choose("Pause", "Leave", "Play the daily", "Pause", "Leave")
	r.ExpectText("Resume level 1")
	r.Choose("Play level 2", "Pause", "Leave")
	r.ExpectText("You are on level 2")
}

func TestShowingTheAnswersWarnsOnlyWhenItCostsTheStreak(t *testing.T) {
	const warning = "will end any streak"
	r := playing(t, "daily/2026-12-25")
	r.Choose("Pause", "See results", "Show answers")
	r.ExpectText(warning)
	r.Choose("Not yet", "Keep playing")
	r.TypeWords(r.Goal("daily/2026-12-25")[:12]...)
	r.Choose("See results", "Show answers")
	r.expectNoText(warning)

	r.Choose("Not yet", "Leave this puzzle", "Daily calendar", "Tuesday 22 December", "Pause", "See results", "Show answers")
	r.expectNoText(warning)
	r.Choose("Not yet", "Keep playing")
	r.TypeWords(r.Goal("daily/2026-12-22")[:12]...)
	r.Choose("Pause", "Leave")
	if late, onTime := r.LabelWith("22 December"), r.LabelWith("25 December"); strings.Contains(late, "streak") || !strings.Contains(onTime, "streak") {
		t.Errorf("the calendar has %q and %q", late, onTime)
	}
}

func TestACodeIsReadAsMeantOrRefusedInPlainWords(t *testing.T) {
	for text, want := range map[string]string{
		"code: tac him rss":   "all with the letter T",
		"wonderful wordsmith": "There is no code in that",
		"zzz-zzz-zzz":         "and ZZZ-ZZZ-ZZZ has 0",
		"eeimnoptx/t":         "today’s daily",
	} {
		for _, paste := range []bool{false, true} {
			r := atHome(t)
			r.Choose("Play with friends", "Challenge", "Enter a code")
			if paste {
				_, _ = r.host.Share(text)
				r.Choose("Paste")
			} else {
				r.Type(text)
			}
			r.ExpectText(want)
		}
	}
}

func TestEnterSubmitsWhatTheKeyboardHasPasted(t *testing.T) {
	r := atHome(t)
	r.Choose("Play with friends", "Challenge", "Enter a code")
	_, _ = r.host.Share("WDE-FLN-ORU")
	r.events = append(r.events, input.Event{Kind: input.Press, Key: input.Paste})
	r.Settle()
	r.Press(ebiten.KeyEnter)
	r.Expect("hud")
}

func TestAChallengeThatWasSharedIsListed(t *testing.T) {
	r := atHome(t)
	r.Choose("Play with friends", "Challenge", "Make one")
	r.Type("wonderfulx")
	r.ExpectText("more than nine letters")
	r.Press(ebiten.KeyBackspace)
	r.Choose("W, ", "Share", "Change it", "Back")
	r.relaunch()
	r.ExpectText("WDE-FLN-ORU, 0 of")
}

func TestAChangeOfLookIsDrawnWithNoFurtherInput(t *testing.T) {
	r := atHome(t)
	r.Pointer = pilot.Mouse
	r.Choose("Settings")
	for _, label := range []string{"Dark", "High contrast", "Light"} {
		drawn := r.game.stage.Look.Palette["door"]
		r.Tap(pilot.Centre(r.Control(label)))
		for range 3 {
			if r.game.stale { // as Draw would
				drawn, r.game.stale = r.game.stage.Look.Palette["door"], false
			}
			r.Tick(1)
		}
		if drawn != r.game.stage.Look.Palette["door"] {
			t.Errorf("after %s the screen keeps the old colours", label)
		}
	}
}

func TestDefinitionsThatFailToLoadAreNotCalledMissing(t *testing.T) {
	r, asked := newRig(t), 0
	r.config.Definitions = func() *definitions.Book { asked++; return nil }
	r.launch(wonderful).TypeWords("dowf")
	r.Choose("0 of", "dowf")
	asked = 0
	r.Choose("Try again")
	r.ExpectText("could not be loaded")
	r.expectNoText("no definition")
	if asked != 1 {
		t.Errorf("the book was asked for %d times", asked)
	}
}

func TestTheTutorialsCardFollowsTheRow(t *testing.T) {
	for _, large := range []bool{false, true} {
		r := small(t, "")
		r.change(func(s *save.Settings) { s.LargeText = large })
		r.ExpectText("four letters or more")
		for _, step := range []struct{ typed, want string }{
			{"", "Drag the W to the end of the row."},
			{"\n", "Tap the letters of FLOW."},
			{"fl", "Grow the row: tap O, W."},
			{"k", "Tap Clear, then spell FLOW."},
			{"\nwake", "Tap Clear, then spell FLOW."},
			{"\nflow", "Tap Clear and make another word with W."},
			{"\n", "Make another word with W."},
		} {
			letters, enter := strings.CutPrefix(step.typed, "\n")
			if enter {
				r.Press(ebiten.KeyEnter)
			}
			r.Type(letters)
			r.Tick(1)
			r.ExpectText(step.want)
			r.audit(step.want)
		}
	}
}

func TestUncoveringALetterStaysPutAndSaysWhyItStops(t *testing.T) {
	for _, r := range []*rig{playing(t, wonderful), small(t, wonderful)} {
		r.Choose("Hints")
		place := r.Control("Uncover 3 letters")
		r.Choose("Give a meaning", "Uncover 3 letters", "Uncover")
		if now := r.Control("Uncover a letter"); now.X != place.X || now.Y != place.Y {
			t.Errorf("the button moved from %v to %v", place, now)
		}
		r.Choose("Uncover a letter")
		r.ExpectText("That is the whole word")
	}
}

func TestAToastCoversNoTitleNoMagnetAndNoWayOn(t *testing.T) {
	waysOn := []string{"Keep playing", "Next level", "Play again", "Resume", "Share", "Clear", "Scatter", "Start playing"}
	for _, size := range []geom.Point{{X: 320, Y: 568}, {X: 390, Y: 844}, {X: 844, Y: 390}} {
		r := newRig(t)
		r.size = size
		r.launch("").tour(func(name string) {
			s := r.game.stage
			toasts := s.Feedback.Toasts
			s.Feedback.Toast("Copied, ready to paste")
			toast, _ := s.Feedback.Toasts.Place(s.Look, s.Scenes)
			s.Feedback.Toasts = toasts
			for _, e := range r.Report().Elements {
				matters := e.Role == platform.Magnet || e.Y+e.H < 64 || slices.Contains(waysOn, e.Label)
				if matters && toast.Overlaps(geom.Rect{X: e.X, Y: e.Y, W: e.W, H: e.H}) {
					t.Errorf("at %v, on %s, a toast covers %q", size, name, e.Label)
				}
			}
		})
	}
}
