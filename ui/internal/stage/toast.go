package stage

import (
	"slices"

	"wooords/ui/internal/art"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/theme"
)

// Toasts is the queue of passing messages.
type Toasts struct {
	queue []string
	age   float64 // of the first, in seconds
}

func (t *Toasts) add(message string) {
	if !slices.Contains(t.queue, message) {
		t.queue = append(t.queue, message)
	}
}

// life gives a longer message longer to be read.
func (t *Toasts) life() float64 { return 1.8 + float64(len(t.queue[0]))/25 }

// Update ages the toast, and reports whether there is one.
func (t *Toasts) Update(seconds float64) bool {
	if len(t.queue) == 0 {
		return false
	}
	t.age += seconds
	if t.age > t.life() {
		t.queue, t.age = t.queue[1:], 0
	}
	return true
}

// Draw draws the toast at the top of the screen.
func (t *Toasts) Draw(c canvas.Canvas, look *theme.Look) {
	const fade = 0.18
	if len(t.queue) > 0 {
		presence := geom.EaseOut(min(t.age, t.life()-t.age) / fade)
		art.Banner(c.Faded(presence), look, t.queue[0], theme.Toast, theme.OnToast)
	}
}
