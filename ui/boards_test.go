package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/internal/testkit/testserver"
)

// playingOnline returns a game launched into the challenge wonderful, with a word found.
func playingOnline(t *testing.T, server string) *rig {
	r := newRig(t)
	r.config.Server = server
	r.launch(wonderful).TypeWords("wolf")
	return r
}

func (r *rig) openPuzzlesBoard() {
	r.T.Helper()
	r.Choose("Pause", "See results")
	r.followPlace()
}

// followPlace goes from the results to their board.
func (r *rig) followPlace() {
	r.T.Helper()
	r.Press(ebiten.KeyEnd)
	r.Choose(r.LabelWith(". Leaderboard"))
	r.Expect("leaderboard")
}

func TestAroundMeOpensWithThePlayerOnScreen(t *testing.T) {
	server := testserver.Start(t)
	for i := range 14 {
		server.Rival(fmt.Sprint("Rival ", i), wonderful, 5+i)
	}
	r := playingOnline(t, server.URL)
	r.shrinkToSmallest(true)
	expectInView := func() {
		t.Helper()
		for _, e := range r.Report().Elements {
			if strings.Contains(e.Label, "You · ") && e.Y > 0 && e.Y+e.H <= r.size.Y && e.H >= 54 {
				return
			}
		}
		t.Errorf("the player is not wholly on screen: %+v", r.Report().Elements)
	}
	r.openPuzzlesBoard()
	expectInView()
	r.Choose("Top", "Around me")
	expectInView()
	r.audit("around me")
}

func TestABlockedPlayerCanStillBeReported(t *testing.T) {
	server := testserver.Start(t)
	server.Rival("Pest", "level/1", 1)
	r := connected(t, server)
	r.Choose("Leaderboards", "Level 1", "1, Pest", "Block", "Friends", "Top", "1, Blocked player", "Report name")
	if reports := server.Operate("reports"); !strings.Contains(reports, "Pest") {
		t.Errorf("the operator sees %q", reports)
	}
}

func TestAnOpenBoardAndTheResultsRecoverWithTheServer(t *testing.T) {
	server := testserver.Start(t)
	server.Rival("Rival", wonderful, 9)
	r := playingOnline(t, server.URL)
	server.Kill()
	r.openPuzzlesBoard()
	r.ExpectText("out of reach")
	server.Restart()
	r.wait(time.Minute)
	r.ExpectText("2nd of 2")
	r.expectNoText("out of reach")
	r.Back()
	r.ExpectText("2nd of 2")
}

func TestABoardThatKeepsFailingIsAskedForTwiceAMinute(t *testing.T) {
	relay := newRelay(t, testserver.Start(t))
	r := newRig(t)
	r.config.Server = relay.url
	relay.noBoards.Store(true)
	r.launch("").Choose("Skip", "Leaderboards", "Level 1")
	r.wait(2 * time.Minute)
	if asked := relay.boards.Load(); asked < 2 || asked > 6 {
		t.Errorf("the board was asked for %d times in two minutes", asked)
	}
	relay.noBoards.Store(false)
	r.wait(time.Minute)
	r.ExpectText("Nobody is on this board yet")
}

func TestABoardAndTheResultsSayThatTheyWaitForAServerThatHangs(t *testing.T) {
	relay := newRelay(t, testserver.Start(t))
	r := playingOnline(t, relay.url)
	r.wait(3 * time.Second)
	r.Choose("Pause")
	r.whileHanging(relay, func() {
		r.Choose("See results")
		r.wait(4 * time.Second)
		r.Choose("Waiting for the server")
		r.Expect("leaderboard")
		r.wait(4 * time.Second)
		r.ExpectText("Waiting for the server")
	})
	r.Settle()
	r.ExpectText("1st of 1")
}

func TestAFrozenEntrySaysWhyItIsNotTheBest(t *testing.T) {
	const reason = "Your entry stands as it was"
	server := testserver.Start(t)
	first, second := playingOnline(t, server.URL), playingOnline(t, server.URL)
	second.TypeWords("wonderful")
	second.wait(3 * time.Second)
	first.Choose("Pause", "See results", "Show answers", "Show them")
	first.wait(3 * time.Second)
	first.Back()
	first.relaunch()
	first.followPlace()
	first.expectNoText(reason)

	first.Back()
	first.Choose("Leave this puzzle")
	first.openAccount()
	first.Choose("Link another device")
	second.join(first.shownCode())
	second.wait(3 * time.Second)
	second.GoHome()
	second.game.stage.Launcher.Results(wonderful)
	second.Settle()
	second.Press(ebiten.KeyEnd)
	second.ExpectText(reason)
	second.followPlace()
	second.ExpectText(reason)
	second.Choose(second.LabelWith("You · "))
	second.Expect("rival")
	second.ExpectText(reason)
}
