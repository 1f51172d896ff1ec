//go:build !js && !ios

package app

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/internal/cli"
	"wooords/internal/save"
	"wooords/ui"
)

// A loop runs the game in a window, and ends it with a last snapshot.
type loop struct {
	game   *ui.Game
	window *window
	quit   context.Context
	pacer
}

func newLoop(quit context.Context) *loop { return &loop{quit: quit} }

func (l *loop) run(store *save.Store) error {
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)

	defer context.AfterFunc(l.quit, func() { l.quitSoon(store) })()
	// A Linux desktop finds the window's entry, and so its name and icon, by these.
	names := &ebiten.RunGameOptions{X11ClassName: "Wooords", X11InstanceName: "wooords"}
	if err := ebiten.RunGameWithOptions(l, names); err != nil {
		return fmt.Errorf("cannot show the game: %w", err)
	}
	return nil
}

// quitSoon asks for the frame that will end the game. If none comes, as when the
// display has hung, the latest snapshot is written without it.
func (l *loop) quitSoon(store *save.Store) {
	const patience = 2 * time.Second
	l.wake()
	time.Sleep(patience)
	os.Exit(cli.Status("wooords", os.Stderr, store.Flush()))
}

func (l *loop) Update() error {
	l.beforeFrame()
	if err := l.game.Update(); err != nil {
		return err
	}
	if ebiten.IsWindowBeingClosed() || l.quit.Err() != nil {
		l.game.Snapshot()
		l.window.measure()
		return ebiten.Termination
	}
	l.window.handleKeys()
	l.afterFrame(l.game)
	return nil
}

func (l *loop) Draw(screen *ebiten.Image)               { l.game.Draw(screen) }
func (l *loop) Layout(w, h int) (int, int)              { return l.game.Layout(w, h) }
func (l *loop) LayoutF(w, h float64) (float64, float64) { return l.game.LayoutF(w, h) }
