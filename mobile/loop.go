package mobile

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/ui"
)

// A loop is the game as Ebitengine runs it, with room between its frames for a
// suspension, which comes on another goroutine.
type loop struct {
	game   *ui.Game
	reader *reader
	clock  func() time.Duration
	// unseenTouch is where a finger has come down since the last frame, or nil.
	unseenTouch atomic.Pointer[point]

	mu sync.Mutex
	// broken is left set by an Update that fails or panics.
	broken bool
}

var _ ebiten.LayoutFer = (*loop)(nil)

// betweenFrames changes the game while none of its methods is running. A broken game
// is left alone, so that half a move is not saved over a sound one.
func (l *loop) betweenFrames(change func(*ui.Game)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.broken {
		change(l.game)
	}
}

func (l *loop) Update() error {
	l.unseenTouch.Store(nil) // Ebitengine has just read the touches
	l.mu.Lock()
	defer l.mu.Unlock()
	l.broken = true
	if err := l.game.Update(); err != nil {
		return err
	}
	l.broken = false
	l.reader.catchUp(l.clock(), l.game.Idle())
	return nil
}

func (l *loop) Draw(screen *ebiten.Image) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.game.Draw(screen)
}

func (l *loop) LayoutF(width, height float64) (pixelsWide, pixelsHigh float64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.game.LayoutF(width, height)
}

// Layout is never called, because there is LayoutF.
func (l *loop) Layout(width, height int) (int, int) { return width, height }
