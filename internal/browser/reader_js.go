package browser

import (
	"encoding/json"
	"slices"
	"sync/atomic"
	"time"

	"wooords/internal/platform"
)

// describeInterval is the least time between descriptions. A page cannot tell
// whether a screen reader is listening, so every player pays for them.
const describeInterval = 300 * time.Millisecond

// A reader speaks to screen readers. It belongs to the game goroutine.
type reader struct {
	redraw func()
	// resting is set for an interval after each description, and missed if a
	// frame was drawn in it. That may have been the last, so another is asked for.
	resting, missed atomic.Bool
	described       platform.Screen
}

func (*reader) Announce(text string) { page.Call("announce", text) }

func (r *reader) ReadsScreen() bool {
	resting := r.resting.Load()
	r.missed.Store(resting)
	return !resting
}

func (r *reader) Describe(screen platform.Screen) {
	r.resting.Store(true)
	time.AfterFunc(describeInterval, func() {
		r.resting.Store(false)
		if r.missed.Load() {
			r.redraw()
		}
	})
	if slices.Equal(screen.Scenes, r.described.Scenes) && slices.Equal(screen.Elements, r.described.Elements) {
		return
	}
	r.described = screen
	// One call with one string costs far less than a call for each field.
	if text, err := json.Marshal(screen); err == nil {
		page.Call("describe", string(text))
	}
}
