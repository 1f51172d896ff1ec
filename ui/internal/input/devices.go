package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"wooords/ui/internal/geom"
)

// A Source is where events come from.
type Source interface {
	// Poll appends this frame's events, with places in pixels.
	Poll(events []Event, now time.Duration) []Event
	// Focused reports whether the game has the player's attention.
	Focused() bool
	// Busy reports whether a held key needs frames in order to repeat.
	Busy() bool
}

// Devices is the Source that reads Ebitengine's touches, mouse and keyboard.
// Its zero value is ready to use.
type Devices struct {
	fingers  fingers
	mouse    geom.Point
	dragging bool
	keyboard keyboard
}

// Poll implements [Source]. A device that knows how long ago an event was gives that as a negative time.
func (d *Devices) Poll(events []Event, now time.Duration) []Event {
	first := len(events)
	events = d.keyboard.poll(d.pollMouse(d.fingers.poll(events)), now)
	for i := first; i < len(events); i++ {
		events[i].Time += now
	}
	return events
}

// Focused implements [Source].
func (d *Devices) Focused() bool { return ebiten.IsFocused() }

// Busy implements [Source].
func (d *Devices) Busy() bool { return d.keyboard.polled.repeating != 0 }

func (d *Devices) pollMouse(events []Event) []Event {
	const button = ebiten.MouseButtonLeft
	at := geom.Pt(ebiten.CursorPositionF())
	add := func(kind Kind) { events = append(events, Event{Kind: kind, Pointer: Mouse, At: at}) }
	if at != d.mouse {
		d.mouse = at
		if d.dragging {
			add(Move)
		} else {
			add(Hover)
		}
	}
	// A slow frame can hold a release and a press in either order. The press
	// has a duration only if it came last.
	pressed := inpututil.IsMouseButtonJustPressed(button)
	down := inpututil.MouseButtonPressDuration(button) > 0
	if d.dragging && (pressed || !down) {
		add(Up)
	}
	if pressed {
		add(Down)
		if !down {
			add(Up)
		}
	}
	d.dragging = down && (pressed || d.dragging)

	if _, turn := ebiten.Wheel(); turn != 0 {
		events = append(events, Event{Kind: Wheel, At: at, Scroll: -turn * pointsPerWheelUnit})
	}
	return events
}
