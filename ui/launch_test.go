package ui

import (
	"bytes"
	"context"
	"testing"
	"testing/fstest"
	"time"

	"wooords/internal/platform"
	"wooords/internal/save"
	"wooords/internal/testkit/display"
	"wooords/internal/testkit/testserver"
	"wooords/net/protocol"
)

func TestOnlyAPuzzleIsShownBeforeTheHistoryIsRead(t *testing.T) {
	for scene, way := range map[string][]string{
		"hud": nil, "pause": {"Pause"}, "results": {"See results"}, "home": {"Pause", "Leave"}, "stats": {"Pause", "Leave", "Statistics"},
	} {
		r := playing(t, christmas)
		r.EarnStar(christmas)
		r.Choose(way...)
		r.relaunch()
		r.boot("")
		r.Tick(1)
		r.Expect(scene)
		if r.game.stage.Player.Loaded() {
			t.Fatal("the history came with the first frame")
		}
		inPlay := scene == "hud" || scene == "pause"
		if shown := len(r.Labels()) > 0; shown != inPlay {
			t.Errorf("before the history, %s shows %q", scene, r.Labels())
		}
		early := r.paint(r.game.stage.Scenes.Draw)
		r.Tick(1)
		if len(r.Labels()) == 0 || !inPlay && bytes.Equal(early.Pix, r.paint(r.game.stage.Scenes.Draw).Pix) {
			t.Errorf("the history did not bring %s", scene)
		}
	}
}

// A slowDisk reads nothing until it is ready.
type slowDisk struct {
	save.Storage
	ready <-chan struct{}
}

func (d slowDisk) Read(name string, limit int) ([]byte, error) {
	<-d.ready
	return d.Storage.Read(name, limit)
}

// bootSlowly starts the game again, and holds back its save until release is called.
func (r *rig) bootSlowly() (release func()) {
	r.config.Jobs.Wait()
	wait, endWait := context.WithTimeout(r.T.Context(), time.Minute) // or a crash, which saves, would hang
	r.storage, r.hasty = slowDisk{r.storage, wait.Done()}, true
	r.boot("")
	return func() {
		endWait()
		r.config.Jobs.Wait()
		r.hasty = false
	}
}

// playEarlyFrame waits for the views, but not for the disk.
func (r *rig) playEarlyFrame() {
	read := make(chan struct{})
	r.game.background.Go(func() func() { close(read); return nil })
	<-read
	r.Tick(1)
	display.WithinFrame(r.draw)
}

func TestViewsThatAreReadBeforeTheSaveWaitForIt(t *testing.T) {
	r := atHome(t)
	r.config.Assets = fstest.MapFS{"views/home.xml": {Data: []byte("<view><text>Edited</text></view>")}}
	release := r.bootSlowly()
	r.game.ReloadAssets()
	r.playEarlyFrame()
	release()
	r.Settle()
	r.ExpectText("Edited")
}

func TestAnyCallMayComeAtAnyStepOfALaunch(t *testing.T) {
	calls := map[string]func(*Game){
		"a reload":  (*Game).ReloadAssets,
		"a save":    (*Game).Snapshot,
		"a pause":   func(g *Game) { g.Suspend(); g.Resume() },
		"a sign-in": func(g *Game) { g.SignInGameCenter(protocol.GameCenterProof{}) },
	}
	for _, kind := range []platform.SignalKind{
		platform.Shaken, platform.TouchesCancelled, platform.AppearanceChanged, platform.LinkOpened,
		platform.Activate, platform.Increase, platform.ScrollDown, platform.Escape,
	} {
		calls[string(kind)] = func(g *Game) {
			g.Signal(platform.Signal{Kind: kind, Link: "#challenge=WDE-FLN-ORU"})
		}
	}
	server := testserver.Start(t)
	for name, call := range calls {
		t.Run(name, func(t *testing.T) {
			r := playing(t, wonderful)
			r.TypeWords("flow")
			r.config.Server, r.config.Assets = server.URL, fstest.MapFS{}
			release := r.bootSlowly()
			step := func() {
				call(r.game)
				r.playEarlyFrame()
			}
			step() // before the views
			step() // before the save
			release()
			step() // before the history
			r.Settle()
			r.expectFound("flow")
		})
	}
}
