package input

import (
	"time"

	"wooords/ui/internal/geom"
)

// doubleTapTime is the longest gap between the taps of a double tap, as on Android.
const doubleTapTime = 300 * time.Millisecond

// Taps watches for double taps. Its zero value is ready to use.
type Taps struct{ down, up Event }

// Again takes each event in turn, with places in points, and returns its [Event.Again].
func (t *Taps) Again(e Event) (again bool) {
	switch {
	case e.Kind == Down:
		again = t.up.Kind == Up && e.Time-t.up.Time <= doubleTapTime && e.At.Distance(t.down.At) <= geom.TapSlop
		t.down, t.up = e, Event{}
	case e.Kind == Up && e.Pointer == t.down.Pointer && e.At.Distance(t.down.At) <= geom.TapSlop:
		t.up = e
	}
	return again
}
