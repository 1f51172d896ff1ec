package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/game"
	"wooords/internal/platform"
	"wooords/internal/rules/ghost"
	"wooords/internal/save"
	"wooords/internal/testkit/pilot"
	"wooords/internal/testkit/testserver"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/puzzles"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/route"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/theme"
)

const usualSite = "https://wooords.example.org/"

// sender returns a named player who has made so many of a puzzle's words, ten seconds apart, and is at its results.
func sender(t *testing.T, name string, id puzzles.ID, words int) *rig {
	r := newRig(t)
	r.config.Site = usualSite
	r.launch(id).change(func(s *save.Settings) { s.Name = name })
	if id == puzzles.JamID {
		r.TypeWords(r.RackWords()[:words]...)
		r.SkipToTheEnd()
		return r
	}
	for _, word := range r.Solution(id)[:words] {
		r.wait(10 * time.Second)
		r.TypeWords(word)
	}
	r.seeResults()
	return r
}

func (r *rig) seeResults() {
	r.wait(3 * time.Second)
	if r.Top() != "results" {
		r.Choose("Pause", "See results")
	}
}

// challenge returns the message that the results send.
func (r *rig) challenge() string {
	r.T.Helper()
	if r.Sees("Send yours back") {
		r.Choose("Send yours back")
	} else {
		r.Choose("Challenge a friend")
	}
	return r.Report().Clipboard
}

func (r *rig) followLinkIn(message string) {
	r.game.Signal(platform.Signal{Kind: platform.LinkOpened, Link: message[strings.LastIndexByte(message, ' ')+1:]})
	r.Settle()
	r.Settle()
}

func (r *rig) pasteCode(text string) {
	r.GoHome()
	_, _ = r.host.Share(text) // onto the clipboard
	r.Choose("Play with friends", "Challenge", "Enter a code", "Paste")
	r.Settle()
}

func (r *rig) points() string { return phrase.Count(r.game.stage.Player.Result().Score, "point") }

func (r *rig) expectWaiting(want int) {
	r.T.Helper()
	if got := r.game.stage.Player.Ghosts(); len(got) != want {
		r.T.Errorf("%d ghosts are waiting, want %d", len(got), want)
	}
}

func TestAFriendRacesAGhostSeesWhoWonAndAnswers(t *testing.T) {
	fox, words := sender(t, "", wonderful, 3), newRig(t).Solution(wonderful)
	fox.Choose("Challenge a friend")
	fox.Type(" Sly  Fox ")
	fox.Choose("Send")

	owl := newRig(t) // on a first launch
	owl.config.Site = usualSite
	owl.launch("").followLinkIn(fox.Report().Clipboard)
	owl.ExpectText("Sly Fox challenges you")
	owl.ExpectText("Beat " + fox.points())
	owl.ExpectText("Make words of four letters")
	owl.Choose("Not now")
	owl.relaunch()
	owl.expectWaiting(1)
	owl.game.stage.Launcher.Offer(owl.game.stage.Player.Ghosts()[0])
	owl.Settle()
	owl.Choose("Play")
	owl.expectWaiting(0)
	owl.ExpectText("Sly Fox, 0 points")
	owl.wait(25 * time.Second)
	midway := owl.LabelWith("Sly Fox, ")
	if midway == "Sly Fox, 0 points" || midway == "Sly Fox, "+fox.points() {
		t.Errorf("midway the ghost is at %q", midway)
	}
	owl.relaunch()
	owl.ExpectText(midway)
	owl.Choose("Pause", "Leave", "Play with friends", "Challenge", "WDE-FLN-ORU")
	owl.ExpectText(midway)

	owl.wait(time.Minute) // slower, which must not matter
	owl.ExpectText("Sly Fox, " + fox.points())
	for _, step := range []struct {
		words   []string
		verdict string
	}{{words[:2], "Sly Fox leads by"}, {words[2:3], "Even with Sly Fox"}, {words[3:4], "You beat Sly Fox!"}} {
		owl.TypeWords(step.words...)
		owl.ExpectText("You, " + owl.points())
		owl.seeResults()
		owl.ExpectText(step.verdict)
		owl.Choose("Keep playing")
	}
	owl.seeResults()
	owl.Choose("Send yours back", "Send") // with no name
	owl.Expect("results")

	fox.Choose("Show answers", "Show them")
	fox.followLinkIn(owl.challenge())
	fox.ExpectText("A friend wins")
	fox.Choose("See results")
	fox.Expect("results")
	fox.ExpectText("A friend wins")
}

func TestEveryKindOfResultFitsATextMessageGivesNoWordAndCanBeTied(t *testing.T) {
	for _, id := range append([]puzzles.ID{wonderful, "level/1", christmas}, pilot.TouredTwists...) {
		words := newRig(t).Solution(id)
		message := sender(t, "Ana María", id, len(words)).challenge()
		if len(message) > 160 || strings.ContainsFunc(message, func(c rune) bool { return c > unicode.MaxASCII }) {
			t.Errorf("%q is no single text message", message)
		}
		for _, word := range words {
			if strings.Contains(strings.ToLower(message[strings.IndexByte(message, '='):]), word) {
				t.Errorf("%q gives away %q", message, word)
			}
		}
		friend := atHome(t)
		friend.followLinkIn(message)
		friend.Choose("Play")
		friend.TypeWords(words...)
		friend.seeResults()
		friend.ExpectText("A tie with Ana María")
	}
}

func TestANameThatHoldsAWordIsNeitherSentNorShown(t *testing.T) {
	link, err := ghost.ReadLink(sender(t, "W0nder Woman", wonderful, 1).challenge())
	if err != nil || link.Name != "" {
		t.Errorf("the link is from %q, %v", link.Name, err)
	}
	link.Name = "Try Flower"
	r := atHome(t)
	r.followLinkIn(link.Fragment(160))
	r.ExpectText("A friend challenges you")
	if name := r.game.stage.Player.Ghosts()[0].Name; name != "" {
		t.Errorf("it waits as %q", name)
	}
	r.Choose("Play")
	r.expectNoText("Flower")
}

func TestAJamOnAFriendsRacksIsPlayedOnceAndIsNeverRanked(t *testing.T) {
	server, fox := testserver.Start(t), sender(t, "Sly Fox", puzzles.JamID, 2)
	message, r := fox.challenge(), connected(t, server)
	p := func() game.Header { return r.game.stage.Player.Header() }
	r.game.stage.Random.Uint64() // or both players would be dealt alike
	r.Choose("Play Jam", "Start", "Pause", "Leave")
	own := p().Seed

	r.followLinkIn(message)
	r.Choose("Play")
	if p().Seed != fox.game.stage.Player.Header().Seed || p().Seed == own {
		t.Fatal("the racks are not the sender's")
	}
	r.TypeWords(r.RackWords()[:4]...)
	score := r.points()
	r.relaunchAndPlayOn()
	r.ExpectText("You, " + score)
	r.Choose("Pause", "Leave", "Play Jam", "Resume")
	if p().Seed != own || p().Practice {
		t.Error("the player's own game was lost")
	}
	r.relaunch()
	r.expectWaiting(1)
	r.followLinkIn(message)
	r.Choose("Play on")
	r.ExpectText("You, " + score)
	r.SkipToTheEnd()
	r.ExpectText("You beat Sly Fox!")
	r.expectWaiting(0)
	fox.followLinkIn(r.challenge())
	fox.ExpectText(" wins")
	fox.expectNoText("Play")

	r.relaunch()
	r.wait(time.Minute)
	if _, best := r.game.stage.Player.BestGame(game.RulesVersion); best != 0 || r.game.stage.Player.Stats().Words != 0 {
		t.Errorf("it counted, and the best game is %d", best)
	}
	page, err := client.Top(t.Context(), server.URL, protocol.BoardQuery{Board: protocol.WordsBoard(puzzles.JamID)})
	if err != nil || page.Total != 0 {
		t.Errorf("the board has %d entries, %v", page.Total, err)
	}

	fox.GoHome()
	fox.Choose("Play Jam", "Start")
	fox.SkipToTheEnd()
	r.followLinkIn(fox.challenge())
	r.Choose("Play")
	r.followLinkIn(message)
	r.ExpectText("You beat Sly Fox!")
	r.expectNoText("Play")
}

func TestALockedLevelIsRacedWithoutOpeningTheWay(t *testing.T) {
	const level puzzles.ID = "level/250"
	fox, r := sender(t, "Sly Fox", level, 3), atHome(t)
	r.change(func(s *save.Settings) { s.Name = "Tidy Owl" })
	r.followLinkIn(fox.challenge())
	r.ExpectText("You have not reached that level")
	r.Choose("Play")
	r.TypeWords(r.Solution(level)...)
	r.seeResults()
	r.ExpectText("You beat Sly Fox!")
	if summary := r.game.stage.Player.Summary(); summary.NextLevel() != 1 || summary.Open(level) {
		t.Errorf("the next level is %d", summary.NextLevel())
	}
	fox.followLinkIn(r.challenge())
	fox.ExpectText("Level 250")
	fox.ExpectText("Tidy Owl leads by")
}

func TestADailyThatIsNotOutYetWaitsForItsDay(t *testing.T) {
	message, r := sender(t, "Sly Fox", christmas, 3).challenge(), newRig(t)
	r.start = r.start.Add(-24 * time.Hour)
	r.launch("").followLinkIn(message)
	r.ExpectText("not out yet where you are")
	r.Choose("OK")
	r.start = r.start.Add(24 * time.Hour)
	r.relaunch()
	r.expectWaiting(1)
	r.open(christmas)
	r.ExpectText("Sly Fox, 0 points")
	r.expectWaiting(0)
}

func TestARunUnderRules1MeetsAGhostOnEqualTerms(t *testing.T) {
	fox, r := sender(t, "Sly Fox", wonderful, 5), playingUnderRules1(t, wonderful)
	r.TypeWords(r.Solution(wonderful)[:5]...)
	if r.points() == fox.points() {
		t.Fatal("the old run has no multiplier")
	}
	r.followLinkIn(fox.challenge())
	r.ExpectText("Even with Sly Fox")
}

func TestAGhostFromPracticeSaysSo(t *testing.T) {
	fox, r := sender(t, "Sly Fox", wonderful, 1), atHome(t)
	fox.Choose("Show answers", "Show them", "Back", "Play again")
	fox.TypeWords("wonder")
	fox.seeResults()
	r.followLinkIn(fox.challenge())
	r.ExpectText("Beat " + fox.points() + ", made in practice")
}

func TestGhostsCanBeTurnedOffOrThrownAway(t *testing.T) {
	message, r := sender(t, "Sly Fox", wonderful, 2).challenge(), atHome(t)
	r.followLinkIn(message)
	r.Choose("Throw it away")
	r.expectWaiting(0)
	r.followLinkIn(message)
	r.Choose("Play", "Pause", "Settings", "Friends’ ghosts", "Back", "Resume")
	r.relaunch()
	r.expectNoText("Sly Fox")
	r.seeResults()
	r.expectNoText("Sly Fox")
	r.followLinkIn(message)
	r.ExpectText("Ghosts are off in Settings")
}

func TestAChallengeIsSignedWithTheAccountsNameUntilAnotherIsChosen(t *testing.T) {
	r := connected(t, testserver.Start(t))
	r.openForm(route.Rename.To("Sly Fox")) // the name that the server chose might hold a word of the puzzle
	r.Choose("Save")
	for _, step := range []struct{ typed, want string }{{"Bo", "Sly Fox"}, {"b", "Bo"}, {"", "Bob"}} {
		r.open(wonderful)
		r.seeResults()
		if link, err := ghost.ReadLink(r.challenge()); err != nil || link.Name != step.want {
			t.Errorf("the link is from %q, want %q: %v", link.Name, step.want, err)
		}
		r.Choose("Keep playing", "Pause", "Settings", "Name in challenges")
		r.Type(step.typed)
		r.Choose("Save")
	}
}

func TestWithNoSiteTheWholeMessageCanBePastedAndACutOneSaysSo(t *testing.T) {
	fox, r := sender(t, "Sly Fox", "level/1", 4), atHome(t)
	fox.game.stage.System.Site = ""
	message := fox.challenge()
	cut := message[:len(message)-9]
	r.followLinkIn(cut)
	r.expectHeard("That link cannot be played: it was cut short or changed on the way. Ask for it to be sent again")
	r.pasteCode(cut)
	r.ExpectText("cut short")
	r.expectWaiting(0)
	r.pasteCode("Fox: “" + message + ".”\r\n")
	r.Press(ebiten.KeyEscape)
	r.expectWaiting(1)
}

func TestAGhostAtRestDrawsNothing(t *testing.T) {
	r := atHome(t)
	r.followLinkIn(sender(t, "Sly Fox", wonderful, 2).challenge())
	r.Choose("Play")
	r.wait(30 * time.Second)
	for range 40 {
		r.wait(time.Second / 4)
		if !r.game.Idle() {
			t.Fatal("a frame was drawn")
		}
	}
}

// raceOfFour opens a puzzle against three ghosts.
func raceOfFour(t *testing.T, id puzzles.ID, size geom.Point, large bool) *rig {
	fox, r := sender(t, "Sly Fox", id, 2), atHome(t)
	r.size = size
	r.change(func(s *save.Settings) { s.LargeText = large })
	for _, name := range []string{"Left Out", "WWWWWWWWWWWWWWWWWWWW", "Ana María", "Sly Fox"} {
		fox.change(func(s *save.Settings) { s.Name = name })
		r.followLinkIn(fox.challenge())
	}
	return r
}

func TestThreeGhostsFitTheSmallestScreens(t *testing.T) {
	for _, id := range []puzzles.ID{"level/250", puzzles.JamID, "twist/98", "twist/100"} {
		for _, size := range []geom.Point{{X: 320, Y: 568}, {X: 844, Y: 390}} {
			r, where := raceOfFour(t, id, size, true), fmt.Sprint(id, size)
			r.audit(where)
			r.Choose("Play")
			r.Tick(60)
			r.ExpectText("Ana María, ")
			r.expectNoText("Left Out")
			r.audit(where)
		}
	}
}

func TestEveryBadgesInkCanBeReadOnTheNote(t *testing.T) {
	r := atHome(t)
	for _, look := range []save.Settings{{Theme: "light"}, {Theme: "dark"}, {Theme: "light", HighContrast: true}, {Theme: "dark", HighContrast: true}} {
		r.change(func(s *save.Settings) { s.Theme, s.HighContrast = look.Theme, look.HighContrast })
		for seat := range 8 {
			paper := r.game.stage.Look.Paper
			if ratio := theme.Contrast(paper[parts.BadgeInk(seat)], paper[theme.Note]); ratio < 4.5 {
				t.Errorf("%s, high contrast %v: seat %d has a contrast of %.2f", look.Theme, look.HighContrast, seat, ratio)
			}
		}
	}
}

func TestEachLinkInAWindowOfItsOwnIsKept(t *testing.T) {
	first, second := atHome(t), newRig(t)
	first.followLinkIn(sender(t, "Sly Fox", wonderful, 2).challenge())
	second.storage = first.storage
	second.launch("").followLinkIn(sender(t, "Tidy Owl", "level/1", 2).challenge())
	first.Choose("Play")
	first.relaunch()
	first.ExpectText("Sly Fox, 0 points")
	first.expectWaiting(1)
}

func TestAFreshStartInAnotherWindowTakesTheGhostsToo(t *testing.T) {
	other, erasing := atHome(t), newRig(t)
	other.followLinkIn(sender(t, "Sly Fox", wonderful, 2).challenge())
	erasing.storage = other.storage
	erasing.launch("level/1").Choose("Pause", "Settings", "Start afresh", "Erase all", "Skip")
	other.regainFocus()
	other.expectWaiting(0)
}

func TestPlayingOnAfterAFriendsRacksDoesNotEndThePlayersOwnJam(t *testing.T) {
	message, r := sender(t, "Sly Fox", puzzles.JamID, 2).challenge(), atHome(t)
	r.game.stage.Random.Uint64() // or both players would be dealt alike
	r.Choose("Play Jam", "Start", "Pause", "Leave")
	own := r.game.stage.Player.Header()
	r.followLinkIn(message)
	r.Choose("Play")
	r.SkipToTheEnd()
	r.expectNoText("Play again")
	r.Choose("Your Jam")
	if got := r.game.stage.Player.Header(); got != own {
		t.Errorf("the game is %+v, want %+v", got, own)
	}
}

func TestTheToastForBeatingAGhostGivesWayToTheResults(t *testing.T) {
	r := atHome(t)
	r.followLinkIn(sender(t, "Sly Fox", wonderful, 1).challenge())
	r.Choose("Play")
	r.TypeWords(r.Solution(wonderful)[:2]...)
	toasts := &r.game.stage.Feedback.Toasts
	if !toasts.Update(0) {
		t.Fatal("passing the ghost went unremarked")
	}
	r.Choose("See results")
	r.expectTexts("You beat Sly Fox!", "Send yours back")
	if toasts.Update(0) {
		t.Error("a toast lies over the results")
	}
}
