// Package monkey works a game's controls at random. It sees only what a screen
// reader does, so it can play any release.
package monkey

import (
	"math/rand/v2"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/internal/platform"
	"wooords/internal/testkit/pilot"
)

// Hands are a monkey's fingers, mouse and keyboard.
type Hands struct {
	*pilot.Pilot
	Random *rand.Rand
	// Size returns the window's.
	Size func() (width, height float64)
	// Words returns some that the magnets on screen can make.
	Words func() []string
}

// Often returns an act as many times as it is to be likely.
func Often(times int, act func()) []func() { return slices.Repeat([]func(){act}, times) }

// Pick returns one item at random.
func Pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// Acts returns what hands may do.
func (h Hands) Acts() []func() {
	return slices.Concat(
		Often(30, h.tapSomething), Often(20, h.MakeWord), Often(12, h.pressKey), Often(8, h.drag), Often(8, h.fumble), Often(4, h.scribble),
	)
}

// anywhere reaches a little outside the window, as a drag can.
func (h Hands) anywhere() (x, y float64) {
	width, height := h.Size()
	return (1.1*h.Random.Float64() - 0.05) * width, (1.1*h.Random.Float64() - 0.05) * height
}

// Something returns the middle of a control.
func (h Hands) Something() (x, y float64) {
	controls := slices.DeleteFunc(slices.Clone(h.Report().Elements), func(e platform.Element) bool {
		// Magnets would crowd out the buttons, and a player who starts afresh has nothing to lose.
		return e.Role == platform.Text || (e.Role == platform.Magnet || e.Label == "Erase all") && h.Random.IntN(3) > 0
	})
	if len(controls) == 0 {
		return h.anywhere()
	}
	return pilot.Centre(Pick(h.Random, controls))
}

func (h Hands) tapSomething() { h.Tap(h.Something()) }

func (h Hands) drag() {
	fromX, fromY := h.Something()
	toX, toY := h.anywhere()
	h.Drag(fromX, fromY, toX, toY)
}

var pointers = []int{pilot.Mouse, 1, 2}

// fumble presses, moves or lifts one of several pointers, and may leave it down.
func (h Hands) fumble() {
	pointer := Pick(h.Random, pointers)
	x, y := h.Something()
	Pick(h.Random, []func(){func() { h.Down(pointer, x, y) }, func() { h.Move(pointer, x, y) }, func() { h.Up(pointer) }})()
}

// LetGo lifts every pointer.
func (h Hands) LetGo() {
	h.Up(h.Pointer)
	for _, pointer := range pointers {
		h.Up(pointer)
	}
}

// MakeWord types a word, or taps something if there are no magnets.
func (h Hands) MakeWord() {
	if words := h.Words(); len(words) > 0 && len(h.Magnets()) > 0 {
		h.Press(ebiten.KeyEnter)
		h.Type(Pick(h.Random, words))
	} else {
		h.tapSomething()
	}
}

func (h Hands) pressKey() {
	h.Press(Pick(h.Random, []ebiten.Key{
		ebiten.KeyEnter, ebiten.KeySpace, ebiten.KeyBackspace, ebiten.KeyEscape, ebiten.KeyTab, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
		ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyHome, ebiten.KeyEnd,
	}))
}

func (h Hands) scribble() {
	for range h.Random.IntN(12) {
		h.Type(string(Pick(h.Random, []rune("aeinrstlAQ /-{<%é世\u202e🙂"))))
	}
}

// FindHome gets there by the ordinary ways out, or fails the test.
func (h Hands) FindHome() {
	h.T.Helper()
	h.LetGo()
	h.Settle()
	for try := 0; h.Top() != "home"; try++ {
		switch h.Top() {
		case "pause":
			h.Choose("Leave")
		case "room": // where Escape goes back into a race
			h.Choose("Back")
		case "tutorial":
			h.chooseAny("Skip", "Start playing")
		case "recovery-code": // which Escape leaves open, lest the code be lost
			h.chooseAny("Done", "Not now")
		default:
			h.Back()
		}
		h.Settle()
		if try > 20 {
			h.T.Fatalf("stuck in %v, which shows %q", h.Report().Scenes, h.Labels())
		}
	}
}

func (h Hands) chooseAny(labels ...string) {
	h.Choose(Pick(h.Random, slices.DeleteFunc(h.Labels(), func(label string) bool { return !slices.Contains(labels, label) })))
}
