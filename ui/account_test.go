package ui

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/internal/save"
	"wooords/internal/testkit/builds"
	"wooords/internal/testkit/pilot"
	"wooords/internal/testkit/testserver"
	"wooords/net/protocol"
	"wooords/puzzles"
)

func (r *rig) playLevel1(words int) {
	r.GoHome()
	r.Choose("Play level 1")
	r.TypeWords(r.Goal(puzzles.LevelID(1))[:words]...)
}

func TestTheStatusIsTrueWhileTheServerHangs(t *testing.T) {
	server := testserver.Start(t)
	link, r := newRelay(t, server), newRig(t)
	r.config.Server = link.url
	r.launch("").Choose("Skip")
	r.whileHanging(link, func() {
		r.playLevel1(2)
		r.openAccount()
		r.ExpectText("1 run to send. Waiting for the server…")
		for range 2 {
			r.Choose("Appear on the boards")
			r.ExpectText("Taking you off the boards…")
		}
		r.openAccount()
		r.ExpectText("Taking you off the boards…")
	})
	r.ExpectText("Up to date")
	expectOnLevel1(t, server, 0)

	r.whileHanging(link, func() {
		r.wait(8 * time.Second)
		r.expectNoText("Up to date")
		r.Choose("Delete my account", "Delete")
		r.ExpectText("Deleting your account…")
	})
	r.ExpectText("Your account was deleted")
}

func TestAnOpenAccountScreenFollowsTheServerAndOtherDevices(t *testing.T) {
	server := testserver.Start(t)
	first, second := connected(t, server), connected(t, server)
	first.openAccount()
	first.Choose("Link another device")
	second.join(first.shownCode())
	first.Choose("Done", "Appear on the boards")
	second.wait(6 * time.Second)
	if got := second.Control("Appear on the boards").Value; got != "off" {
		t.Errorf("on the other device the switch is %q", got)
	}

	server.Kill()
	second.Choose("Appear on the boards")
	second.expectHeard("The server is out of reach, so that may not have been done")
	second.wait(5 * time.Minute)
	second.ExpectText("out of reach")
	server.Restart()
	second.wait(6 * time.Second)
	second.ExpectText("Up to date, with 2 devices")
}

func TestALinkIsConfirmedAndADeviceCanBeRemoved(t *testing.T) {
	server := testserver.Start(t)
	owner, guest := connected(t, server), connected(t, server)
	owner.playLevel1(1)
	owner.openAccount()
	owner.Choose("Link another device")
	code := owner.shownCode()

	guest.openAccount()
	guest.Choose("Friends", "Add a friend")
	guest.Type(code)
	guest.Choose("Add")
	guest.ExpectText("That code links devices")
	guest.openAccount()
	guest.Choose("Enter a link")
	guest.Type(code)
	guest.Choose("Link")
	guest.ExpectText("Become " + owner.game.stage.Online.Status().Account.Name + "?")
	guest.ExpectText("1 puzzle on 1 device")
	guest.Choose("Cancel")
	guest.openAccount()
	guest.ExpectText("with 1 device")

	guest.join(code)
	owner.wait(6 * time.Second)
	owner.ExpectText("A device has joined")
	owner.Choose("Done", "Your devices", "Remove Linux PC", "Remove")
	owner.expectNoText("Remove Linux PC")
	guest.wait(6 * time.Second)
	guest.ExpectText("This device was removed")
}

func TestOnlyDoneClosesANewRecoveryCode(t *testing.T) {
	r := connected(t, testserver.Start(t))
	r.openAccount()
	r.Choose("Recovery code")
	x, y := pilot.Centre(r.Control("Make one"))
	for range 2 {
		r.Tap(x, y)
	}
	r.Settle()
	code := r.shownCode()
	r.Tap(4, 4)
	r.Press(ebiten.KeyEscape)
	r.relaunch()
	if got := r.shownCode(); got != code {
		t.Errorf("the code was %s, and is %s", code, got)
	}
	r.Choose("Done")
	r.Expect("account")
}

func TestABuiltInServerHearsNothingUntilThePlayerAgrees(t *testing.T) {
	server := testserver.Start(t)
	link, r := newRelay(t, server), newRig(t)
	r.config.DefaultServer = link.url
	r.launch("").Choose("Skip")
	r.game.SignInGameCenter(protocol.GameCenterProof{Alias: "Ada"})
	r.playLevel1(2)
	r.wait(time.Minute)
	r.Expect("hud")
	r.Choose("Pause", "Leave")
	r.wait(5 * time.Second)
	r.Expect("consent")
	r.Choose("Privacy policy", "Stay offline")
	r.relaunch()
	r.wait(time.Minute)
	r.Choose("Leaderboards", "Level 1")
	r.ExpectText("You are playing offline")
	r.openAccount()
	r.Choose("Change the server", "Save")
	if n := link.requests.Load(); n > 0 {
		t.Fatalf("the server has had %d requests", n)
	}

	r.openAccount()
	r.Choose("Go online", "Go online")
	r.ExpectText("Up to date")
	expectOnLevel1(t, server, 1)
	r.relaunch()
	r.Expect("account")

	r.Choose("Back", "Start afresh", "Erase all", "Skip", "Leaderboards")
	r.Expect("consent")
}

func TestAGameCenterAliasIsPublicOnlyIfThePlayerSaysSo(t *testing.T) {
	for answer, taken := range map[string]bool{"No thanks": false, "Use it": true} {
		link, r := newRelay(t, testserver.Start(t)), newRig(t)
		r.config.DefaultServer, r.config.Server = link.url, link.url
		r.launch("").Choose("Skip")
		account := r.game.stage.Online.Status().Account
		link.hang.Lock()
		link.signIn = func(proof protocol.GameCenterProof) protocol.Account {
			if proof.Alias != "" {
				t.Errorf("the proof came with the alias %q", proof.Alias)
			}
			account.GameCenter = true
			return account
		}
		link.hang.Unlock()
		r.game.SignInGameCenter(protocol.GameCenterProof{TeamPlayerID: "T:1", Alias: "Ada"})
		r.Settle()
		r.Choose(answer)
		r.wait(time.Minute)
		r.Expect("home")
		if name := r.game.stage.Online.Status().Account.Name; (name == "Ada") != taken {
			t.Errorf("after %q the name is %q", answer, name)
		}
	}
}

func TestARefusedGameCenterSignInIsShown(t *testing.T) {
	r := newRig(t)
	r.config.DefaultServer = testserver.Start(t).URL
	r.launch("").Choose("Skip")
	r.game.SignInGameCenter(protocol.GameCenterProof{TeamPlayerID: "T:1"})
	r.openAccount()
	r.Choose("Go online")
	r.ExpectText("Game Center could not sign you in")
}

func TestWhatAServerLostIsToldOnceAndNeverOverAPuzzle(t *testing.T) {
	server := testserver.Start(t)
	r := connected(t, server)
	r.playLevel1(1)
	server.DB = filepath.Join(t.TempDir(), "empty.db")
	server.Restart()
	r.wait(time.Minute)
	r.Expect("hud")
	r.Choose("Pause", "Leave")
	r.wait(5 * time.Second)
	r.ExpectText("Your friend code is new")
	r.Choose("OK")
	r.relaunch()
	r.wait(5 * time.Second)
	r.Expect("home")
}

func TestALostIdentityIsToldAndRecoveryOffered(t *testing.T) {
	server := testserver.StartBuild(t, builds.FirstRelease(t)) // which gives no key
	r := connected(t, server)
	r.playLevel1(1)
	r.openAccount()
	r.Choose("Recovery code", "Make one")
	code := r.shownCode()
	r.Choose("Done")
	r.GoHome()
	for _, file := range []string{save.IdentityFile, save.IdentitySpare} {
		if err := r.storage.Remove(file); err != nil {
			t.Fatal(err)
		}
	}
	server.Update(builds.Today(t))
	r.relaunch()
	r.wait(5 * time.Second)
	r.Choose("See your account")
	r.ExpectText("can no longer sign in as")
	r.Choose("Enter a link")
	r.Type(code)
	r.Choose("Link", "Link for good")
	r.ExpectText("Up to date")
	expectOnLevel1(t, server, 1)
}

func TestALinkCodeSaysWhenItHasRunOut(t *testing.T) {
	r := connected(t, testserver.Start(t))
	r.openAccount()
	r.Choose("Link another device")
	r.elapsed += time.Hour
	r.relaunch()
	r.ExpectText("This code has run out")
}
