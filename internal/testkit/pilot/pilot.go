// Package pilot plays the game for tests. It finds things by their labels for
// screen readers, and works them with fingers, the mouse and keys.
package pilot

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/internal/platform"
	"wooords/internal/testkit/fakehost"
)

// Mouse is the pointer that is not a finger.
const Mouse = -1

// A Machine is a running game. Input takes effect at the next tick, and a tick
// is a sixtieth of a second.
type Machine interface {
	Tick(n int)
	Down(pointer int, x, y float64)
	Move(pointer int, x, y float64)
	Up(pointer int)
	Key(key ebiten.Key)
	Rune(r rune)
	Report() fakehost.Report
}

// A Pilot works a machine, and fails its test when it cannot.
type Pilot struct {
	Machine
	T testing.TB
	// Pointer is the finger, or the Mouse, that taps and drags.
	Pointer int
}

// Settle lets a transition finish.
func (p *Pilot) Settle() { p.Tick(18) }

// Top returns the name of the highest scene.
func (p *Pilot) Top() string {
	scenes := p.Report().Scenes
	if len(scenes) == 0 {
		return ""
	}
	return scenes[len(scenes)-1]
}

// Expect fails unless a scene is on top.
func (p *Pilot) Expect(scene string) {
	p.T.Helper()
	if p.Top() != scene {
		p.T.Fatalf("the scenes are %v, want %s on top", p.Report().Scenes, scene)
	}
}

// Labels returns the label of everything on screen.
func (p *Pilot) Labels() []string {
	var labels []string
	for _, e := range p.Report().Elements {
		labels = append(labels, e.Label)
	}
	return labels
}

// Sees reports whether any label contains some text.
func (p *Pilot) Sees(text string) bool {
	return slices.ContainsFunc(p.Labels(), func(label string) bool { return strings.Contains(label, text) })
}

// LabelWith returns the first label that contains some text.
func (p *Pilot) LabelWith(text string) string {
	p.T.Helper()
	for _, label := range p.Labels() {
		if strings.Contains(label, text) {
			return label
		}
	}
	p.T.Fatalf("%q is not among %q", text, p.Labels())
	return ""
}

// ExpectText fails unless some label contains some text.
func (p *Pilot) ExpectText(text string) {
	p.T.Helper()
	p.LabelWith(text)
}

// Heard returns the last announcement.
func (p *Pilot) Heard() string {
	heard := p.Report().Announcements
	if len(heard) == 0 {
		return ""
	}
	return heard[len(heard)-1]
}

// Control returns the control with a label, or failing that one whose label
// starts so, paging down to it if need be.
func (p *Pilot) Control(label string) platform.Element {
	p.T.Helper()
	const pages, tallEnough = 30, 30
	for _, matches := range []func(string) bool{
		func(l string) bool { return l == label },
		func(l string) bool { return strings.HasPrefix(l, label) },
	} {
		for page := range pages {
			before := p.Report().Elements
			for _, e := range before {
				if e.Role != platform.Text && e.Role != platform.Magnet && matches(e.Label) && e.H >= tallEnough {
					return e
				}
			}
			if page == 0 {
				p.Press(ebiten.KeyHome)
				continue
			}
			p.Press(ebiten.KeyPageDown)
			if slices.Equal(before, p.Report().Elements) {
				break
			}
		}
	}
	p.T.Fatalf("there is no control %q among %q", label, p.Labels())
	return platform.Element{}
}

// Choose taps each control in turn, letting the screen settle after each.
func (p *Pilot) Choose(labels ...string) {
	p.T.Helper()
	for _, label := range labels {
		const moreTab = 22 // lies over the foot of a control that a list cuts short
		e := p.Control(label)
		p.Tap(e.X+e.W/2, e.Y+min(e.H/2, e.H-moreTab))
		p.Settle()
	}
}

// Centre returns the middle of an element.
func Centre(e platform.Element) (x, y float64) { return e.X + e.W/2, e.Y + e.H/2 }

// Tap touches a point briefly.
func (p *Pilot) Tap(x, y float64) {
	p.Down(p.Pointer, x, y)
	p.Tick(2)
	p.Up(p.Pointer)
	p.Tick(1)
}

// Carry presses at one point and moves to another, without letting go.
func (p *Pilot) Carry(fromX, fromY, toX, toY float64) {
	const steps = 6
	p.Down(p.Pointer, fromX, fromY)
	p.Tick(1)
	for i := 1.0; i <= steps; i++ {
		p.Move(p.Pointer, fromX+(toX-fromX)*i/steps, fromY+(toY-fromY)*i/steps)
		p.Tick(1)
	}
}

// Drag carries and lets go.
func (p *Pilot) Drag(fromX, fromY, toX, toY float64) {
	p.Carry(fromX, fromY, toX, toY)
	p.Up(p.Pointer)
	p.Tick(1)
}

// Press presses keys, a tick apart.
func (p *Pilot) Press(keys ...ebiten.Key) {
	for _, key := range keys {
		p.Key(key)
		p.Tick(1)
	}
}

// Back presses Escape.
func (p *Pilot) Back() {
	p.Press(ebiten.KeyEscape)
	p.Settle()
}

// BackTo presses Escape until a scene is on top.
func (p *Pilot) BackTo(scene string) {
	p.T.Helper()
	for range p.Report().Scenes {
		if p.Top() != scene {
			p.Back()
		}
	}
	p.Expect(scene)
}

// GoHome leaves whatever is open, and fails at a notice, which a test should have read.
func (p *Pilot) GoHome() {
	p.T.Helper()
	const deepest = 10
	for range deepest {
		switch p.Top() {
		case "home":
			return
		case "notice":
			p.T.Fatalf("the game shows a notice: %q", p.Labels())
		case "tutorial":
			p.Choose("Skip")
		case "hud":
			p.Choose("Pause", "Leave")
		case "results":
			p.Choose("Leave this puzzle")
		default:
			p.Back()
		}
	}
	p.Expect("home")
}

// Type types text, a character a tick.
func (p *Pilot) Type(text string) {
	for _, r := range text {
		p.Rune(r)
		p.Tick(1)
	}
}
