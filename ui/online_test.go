package ui

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/internal/platform"
	"wooords/internal/testkit/testserver"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/puzzles"
)

// connected returns a game at home, launched with --server.
func connected(t *testing.T, server *testserver.Server) *rig {
	r := newRig(t)
	r.config.Server = server.URL
	r.launch("").Choose("Skip")
	return r
}

func (r *rig) openAccount() {
	r.GoHome()
	r.Choose("Settings", "Account and sync")
}

// shownCode returns the code on screen.
func (r *rig) shownCode() string {
	r.T.Helper()
	code := regexp.MustCompile(`[A-Z]{4}(-[A-Z]{4})+`).FindString(strings.Join(r.Labels(), " "))
	if code == "" {
		r.T.Fatalf("there is no code among %q", r.Labels())
	}
	return code
}

func (r *rig) join(code string) {
	r.openAccount()
	r.Choose("Enter a link")
	r.Type(strings.ToLower(code))
	r.Choose("Link", "Link for good")
	r.Expect("account")
}

func expectOnLevel1(t *testing.T, server *testserver.Server, want int) {
	t.Helper()
	if page, err := client.Top(t.Context(), server.URL, protocol.BoardQuery{Board: "level/1"}); err != nil || page.Total != want {
		t.Fatalf("the board has %d entries (%v), want %d", page.Total, err, want)
	}
}

func TestWithNoServerTheBoardsShowPersonalBestsAndSayWhy(t *testing.T) {
	r := playing(t, "level/1")
	r.TypeWords("help")
	r.Choose("Pause", "Leave", "Leaderboards", "Level 1")
	r.ExpectText("Your best is 90")
	r.ExpectText("No server is set")
}

func TestTheResultsShowTheRankAndWhoFoundEachWord(t *testing.T) {
	server := testserver.Start(t)
	for i, words := range []int{1, 20, 20} {
		server.Rival(fmt.Sprint("Rival ", i), wonderful, words)
	}
	r := newRig(t)
	r.config.Server = server.URL
	goal := r.launch(wonderful).Goal(wonderful)
	r.TypeWords(goal[0], "wolf")
	r.Choose("Pause", "See results")
	r.ExpectText("3rd of 4")
	r.ExpectText("Ahead of 33% of its players")
	r.ExpectText("Your rarest find: wolf, found by 25%")
	r.Choose("Your words")
	if label := r.LabelWith(goal[0]); !strings.Contains(label, "found by 100%") {
		t.Errorf("everyone's word is %q", label)
	}
	if label := r.LabelWith("wolf"); !strings.Contains(label, "found by 25%") {
		t.Errorf("the word that nobody else found is %q", label)
	}
}

func TestABoardPagesAndItsPlayersCanBeReportedAndBlocked(t *testing.T) {
	server := testserver.Start(t)
	for i := range 22 {
		server.Rival(fmt.Sprintf("Rival %c", 'A'+i), puzzles.LevelID(1), 1)
	}
	r := connected(t, server)
	r.Choose("Leaderboards", "Level 1", "Lower", "1, Rival V", "Report name")
	if reports := server.Operate("reports"); !strings.Contains(reports, "Rival V") {
		t.Errorf("the operator sees %q", reports)
	}
	r.Choose("1, Rival V", "Block")
	r.Control("1, Blocked player")
	r.Choose("Higher")
	r.Control("1, Rival A")
	r.Choose("Back", "Friends", "Unblock Rival V", "Back", "Level 1", "Lower")
	r.Control("1, Rival V")
}

func TestLinkedDevicesShareWordsAsTheyPlay(t *testing.T) {
	server := testserver.Start(t)
	first, second := connected(t, server), connected(t, server)
	goal := first.Goal(puzzles.LevelID(1))
	for i, r := range []*rig{first, second} {
		r.Choose("Play level 1")
		r.TypeWords(goal[i])
	}
	first.openAccount()
	first.Choose("Link another device")
	second.join(first.shownCode())

	for _, r := range []*rig{second, first} {
		r.GoHome()
		r.Choose("Resume level 1")
		r.wait(31 * time.Second)
		r.expectFound(goal[:2]...)
	}
	first.TypeWords(goal[2])
	first.wait(3 * time.Second)
	second.focused = false
	second.Tick(1)
	second.focused = true
	second.Settle()
	second.expectFound(goal[:3]...)
	expectOnLevel1(t, server, 1)
}

func TestALinkedDeviceCountsEveryJam(t *testing.T) {
	server := testserver.Start(t)
	first, second := connected(t, server), connected(t, server)
	for range 3 {
		first.Choose("Play Jam", "Start")
		first.TypeWords(first.RackWords()[0])
		first.SkipToTheEnd()
		first.GoHome()
	}
	first.openAccount()
	first.Choose("Link another device")
	second.join(first.shownCode())
	second.wait(3 * time.Second)
	if got, want := second.game.stage.Player.Stats(), first.game.stage.Player.Stats(); got != want || got.Words < 3 {
		t.Errorf("one device has %+v, and the other %+v", want, got)
	}
}

func TestARecoveryCodeBringsProgressBackAfterStartingAfresh(t *testing.T) {
	r := connected(t, testserver.Start(t))
	r.Choose("Play level 1")
	word := r.Goal(puzzles.LevelID(1))[0]
	r.TypeWords(word)
	r.openAccount()
	r.Choose("Recovery code", "Make one")
	code := r.shownCode()
	r.Choose("Done", "Back", "Start afresh", "Erase all", "Skip")
	r.wait(time.Minute)
	r.Control("Play level 1")

	r.join(code)
	r.GoHome()
	r.Choose("Resume level 1")
	r.expectFound(word)
}

func TestWordsPlayedWhileTheServerIsDownArriveLater(t *testing.T) {
	server := testserver.Start(t)
	server.Operate("message", "<b>Welcome</b> {iq}")
	r := connected(t, server)
	server.Kill()
	r.relaunch()
	r.ExpectText("<b>Welcome</b> {iq}")
	r.Choose("Play level 1")
	r.TypeWords(r.Goal(puzzles.LevelID(1))[0])
	r.Choose("Pause", "See results", "No board just now")
	r.ExpectText("out of reach")

	r.relaunch()
	server.Restart()
	r.wait(5 * time.Minute)
	expectOnLevel1(t, server, 1)
}

func TestAPlayerCanOptOutExportAndDelete(t *testing.T) {
	server := testserver.Start(t)
	r := connected(t, server)
	r.Choose("Play level 1")
	word := r.Goal(puzzles.LevelID(1))[0]
	r.TypeWords(word)
	r.openAccount()
	r.Choose("Export my data")
	if exported := r.Report().Exported; !strings.Contains(exported, `"`+word+`"`) {
		t.Errorf("the export lacks %q: %s", word, exported)
	}
	for _, want := range []int{0, 1} {
		r.Choose("Appear on the boards")
		expectOnLevel1(t, server, want)
	}

	r.Choose("Delete my account", "Delete")
	r.relaunch()
	r.wait(time.Minute)
	expectOnLevel1(t, server, 0)
	r.Choose("Make a new account")
	expectOnLevel1(t, server, 1)
}

func TestANameIsTypedOnThePhonesKeyboardAndARefusalSaysWhy(t *testing.T) {
	r := connected(t, testserver.Start(t))
	answer := "?"
	r.host.Keyboard = func(platform.Prompt) string { return answer }
	r.openAccount()
	r.Choose("Change your name", "Your name", "Save")
	r.Expect("rename")
	r.ExpectText(r.Heard())
	answer = "  Zoë   Ann "
	r.Choose("Your name", "Save")
	r.ExpectText("Change your name, Zoë Ann")
}

func TestTheServerFieldRefusesPlainHTTPAndCanTurnTheBuildsServerOff(t *testing.T) {
	r := newRig(t)
	r.config.DefaultServer = testserver.Start(t).URL
	r.launch("").Choose("Skip")
	r.openAccount()
	r.Choose("Go online")
	r.ExpectText("Up to date")
	erase := func() {
		for range 40 {
			r.Press(ebiten.KeyBackspace)
		}
	}
	r.Choose("Change the server")
	erase()
	r.Type("http://words.example")
	r.Choose("Save")
	r.Expect("server")
	erase()
	r.Choose("Save")
	r.relaunch()
	r.ExpectText("No server is set")
	r.Choose("Go online")
	r.ExpectText("Up to date")
}

func TestOnlyTheBuildsOwnServerIsShownAGameCenterProof(t *testing.T) {
	server := testserver.Start(t)
	for _, isOwn := range []bool{false, true} {
		r := newRig(t)
		r.config.Server = server.URL
		if isOwn {
			r.config.DefaultServer = server.URL + "/"
		}
		r.launch("").game.SignInGameCenter(protocol.GameCenterProof{Alias: "Ada"})
		r.Settle()
		if shown := strings.Contains(server.Metrics(), string(protocol.RouteGameCenter)+`"} 1`); shown != isOwn {
			t.Errorf("the server is the build's own: %v, and was shown the proof: %v", isOwn, shown)
		}
	}
}

func TestARecoveryCodeThatArrivesLateIsStillShown(t *testing.T) {
	r := connected(t, testserver.Start(t))
	r.openAccount()
	r.Choose("Recovery code")
	slow := make(chan struct{})
	r.game.stage.Online.Do(func(context.Context, *client.Client) error { <-slow; return nil }, func(error) {})
	r.hasty = true
	r.Choose("Make one", "Not now")
	close(slow)
	r.hasty = false
	r.Settle()
	r.Expect("recovery-code")
	r.shownCode()
}
