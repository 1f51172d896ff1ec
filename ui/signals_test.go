package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"wooords/internal/platform"
	"wooords/internal/testkit/pilot"
)

func (r *rig) signal(kind platform.SignalKind, at platform.Element) {
	x, y := pilot.Centre(at)
	r.game.Signal(platform.Signal{Kind: kind, X: x, Y: y})
	r.Settle()
}

func TestAScreenReaderCanPlayAndWorkTheMenus(t *testing.T) {
	r := playing(t, wonderful)
	for _, letter := range []byte("flow") {
		r.signal(platform.Activate, r.Loose(letter))
	}
	r.expectFound("flow")
	r.signal(platform.Escape, platform.Element{})
	r.signal(platform.Activate, r.Control("Settings"))
	r.signal(platform.Increase, r.Control("Music volume"))
	if got := r.Control("Music volume").Value; got != "70%" {
		t.Errorf("the music is at %s, want 70%%", got)
	}
	r.Choose("Credits")
	top := r.Labels()
	r.signal(platform.ScrollDown, r.Control("Back"))
	if slices.Equal(top, r.Labels()) {
		t.Error("the page did not scroll down")
	}
	r.signal(platform.ScrollUp, platform.Element{})
	if !slices.Equal(top, r.Labels()) {
		t.Error("the page did not scroll back")
	}
}

func TestAShakeScattersOnlyInPlay(t *testing.T) {
	r := playing(t, wonderful)
	before := r.Magnets()
	r.Back()
	r.signal(platform.Shaken, platform.Element{})
	r.Back()
	if !slices.Equal(before, r.Magnets()) {
		t.Error("a shake scattered a paused game")
	}
	r.signal(platform.Shaken, platform.Element{})
	if slices.Equal(before, r.Magnets()) {
		t.Error("a shake did not scatter")
	}
}

func TestACancelledTouchPressesNothing(t *testing.T) {
	r := playing(t, wonderful)
	x, y := pilot.Centre(r.Control("Pause"))
	r.Down(0, x, y)
	r.Tick(1)
	r.signal(platform.TouchesCancelled, platform.Element{})
	r.Up(0)
	r.Settle()
	r.Expect("hud")
}

func TestASharedLinkOpensItsChallenge(t *testing.T) {
	sender := newRig(t)
	sender.config.Site = "https://words.example/play-for-fun/"
	sender.launch(wonderful).Choose("Pause", "See results", "Share")

	r := playing(t, "level/1")
	r.game.Signal(platform.Signal{Kind: platform.LinkOpened, Link: "https://words.example/#challenge=ZZZ-QQQ-XXX"})
	r.Settle()
	r.ExpectText("Level 1")
	lines := strings.Split(sender.Report().Clipboard, "\n")
	r.game.Signal(platform.Signal{Kind: platform.LinkOpened, Link: lines[len(lines)-1]})
	r.Settle()
	r.Settle()
	r.TypeWords("flower")
	r.expectFound("flow", "flower")
}

func TestASuspensionIsSavedAtOnceAndIsNotPlay(t *testing.T) {
	r := playing(t, wonderful)
	r.Type("flo")
	before, magnets := r.clock(), r.Magnets()
	r.game.Suspend()
	r.elapsed += 2 * time.Second
	r.game.Resume()
	r.Tick(2)
	if r.clock() <= before || r.clock() > before+2*tick {
		t.Errorf("the clock went from %v to %v", before, r.clock())
	}

	r.game.Suspend()
	if err := r.config.Store.Flush(); err != nil {
		t.Fatal(err)
	}
	r.launch("")
	if !slices.Equal(magnets, r.Magnets()) {
		t.Errorf("the magnets came back as %v, want %v", r.Magnets(), magnets)
	}
}
