//go:build !js && !ios && !ebitenginevmguest

package app

import (
	"image"
	"log/slog"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"wooords/internal/app/icon"
	"wooords/internal/save"
)

// A window is the frame around the game, which opens where it was last closed.
type window struct {
	storage         save.Storage
	opened, closing placement
}

// newWindow prepares the window that Ebitengine will open. A size that is not
// zero overrides the remembered one.
func newWindow(storage save.Storage, size image.Point) *window {
	w := &window{storage: storage}
	ebiten.SetWindowTitle("Wooords")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	w.place(size)
	go showIcon() // the first frame need not wait for it
	return w
}

func (w *window) place(size image.Point) {
	attached := ebiten.AppendMonitors(nil)
	if len(attached) == 0 {
		return // RunGame will say what is wrong with the display
	}
	monitors := make([]monitor, len(attached))
	for i, m := range attached {
		monitors[i] = monitor{m.Name(), image.Pt(m.Size())}
	}
	p := readPlacement(w.storage).fit(monitors, max(0, slices.Index(attached, ebiten.Monitor())), size)
	ebiten.SetMonitor(attached[p.MonitorIndex])
	ebiten.SetWindowSizeLimits(min(smallestSide, p.Width), min(smallestSide, p.Height), -1, -1)
	ebiten.SetWindowSize(p.Width, p.Height)
	ebiten.SetWindowPosition(p.X, p.Y)
	if p.Maximised {
		ebiten.MaximizeWindow()
	}
	ebiten.SetFullscreen(p.FullScreen)
	w.opened = p
}

func showIcon() {
	images, err := icon.Images()
	if err != nil {
		slog.Debug("the window has no icon", "because", err)
		return
	}
	ebiten.SetWindowIcon(images)
}

// handleKeys leaves Control-Command-F to the Mac's Window menu.
func (*window) handleKeys() {
	enter := inpututil.IsKeyJustPressed(ebiten.KeyEnter) || inpututil.IsKeyJustPressed(ebiten.KeyNumpadEnter)
	if inpututil.IsKeyJustPressed(ebiten.KeyF11) || enter && ebiten.IsKeyPressed(ebiten.KeyAlt) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
}

// measure is for the last frame, after which there is no window to ask.
func (w *window) measure() {
	m := ebiten.Monitor()
	if m == nil {
		return
	}
	p := w.opened
	p.Monitor, p.MonitorIndex = m.Name(), slices.Index(ebiten.AppendMonitors(nil), m)
	p.Maximised, p.FullScreen = ebiten.IsWindowMaximized(), ebiten.IsFullscreen()
	switch size := image.Pt(ebiten.WindowSize()); {
	case p.Maximised: // nothing tells what size it would go back to
	case size == image.Pt(m.Size()): // the same, in the window manager's own full screen
		p.FullScreen = true
	default:
		p.X, p.Y = ebiten.WindowPosition()
		p.Width, p.Height = size.X, size.Y
	}
	w.closing = p
}

// remember writes what was measured. A forgotten place is not worth an error.
func (w *window) remember() {
	if w.closing == (placement{}) {
		return
	}
	if err := w.closing.write(w.storage); err != nil {
		slog.Debug("the window's place is forgotten", "because", err)
	}
}
