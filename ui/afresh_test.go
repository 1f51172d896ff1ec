package ui

import (
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"wooords/internal/save"
	"wooords/puzzles"
)

func TestAFreshStartThatFailsErasesNothingAndSaysSo(t *testing.T) {
	r, disk := onAFullDisk(t)
	r.Choose("Pause", "Settings", "Start afresh", "Erase all")
	r.ExpectText("The disk is full, so nothing was erased.")
	r.Choose("OK", "Back", "Resume")
	r.TypeWords("wolf")
	disk.full.Store(false)
	r.wait(3 * time.Second)
	r.launch("").expectFound("flow", "wolf")
}

func TestAnotherWindowDoesNotUndoAFreshStart(t *testing.T) {
	for name, next := range map[string]func(*rig){
		"is closed": (*rig).relaunch,
		"plays on":  func(r *rig) { r.TypeWords("wolf"); r.Settle(); r.Expect("home"); r.relaunch() },
		"is shown": func(r *rig) {
			r.regainFocus()
			r.expectHeard("All progress was erased in another window")
			r.relaunch()
		},
	} {
		other, erasing := playing(t, puzzles.JamID), newRig(t)
		other.TypeWords(other.RackWords()[0])
		other.relaunch()
		other.launch(wonderful).TypeWords("flow")
		erasing.storage = other.storage
		erasing.launch("").Choose("Pause", "Settings", "Start afresh", "Erase all", "Skip")
		next(other)
		if p := other.game.stage.Player; p.Stats().Words > 0 || p.Unfinished() != nil {
			t.Errorf("after the other window %s, the new player has %+v", name, p.Stats())
		}
	}
}

// A killingDisk stands for a game that is killed as it is about to write one file.
type killingDisk struct {
	save.Storage
	at     string
	killed atomic.Bool
}

func (d *killingDisk) Write(name string, data []byte) error {
	if name == d.at || d.killed.Load() {
		d.killed.Store(true)
		return syscall.EIO
	}
	return d.Storage.Write(name, data)
}

func (d *killingDisk) Lock() (func(), error) {
	if d.killed.Load() {
		return nil, syscall.EIO
	}
	return d.Storage.Lock()
}

func TestALaunchAfterAnInterruptedFreshStartSaysWhichWayItWent(t *testing.T) {
	for file, want := range map[string]struct {
		text  string
		words int
	}{save.AfreshFile: {"nothing was erased", 1}, "settings.sav": {"all progress was erased", 0}} {
		r := playing(t, wonderful)
		r.TypeWords("flow")
		sound := r.storage
		r.storage = &killingDisk{Storage: sound, at: file}
		r.relaunch()
		r.Choose("Pause", "Settings", "Start afresh", "Erase all")
		r.storage = sound
		r.launch("").ExpectText(want.text)
		if got := r.game.stage.Player.Stats().Words; got != want.words {
			t.Errorf("killed at %s, the player has %d words", file, got)
		}
	}
}
