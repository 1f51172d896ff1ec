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

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
)

var keys = [...]struct {
	physical ebiten.Key
	key      Key
	repeats  bool
}{
	{ebiten.KeyEnter, Enter, false},
	{ebiten.KeyNumpadEnter, Enter, false},
	{ebiten.KeySpace, Space, false},
	{ebiten.KeyBackspace, Backspace, true},
	{ebiten.KeyEscape, Escape, false},
	{ebiten.KeyTab, Tab, false},
	{ebiten.KeyArrowLeft, Left, true},
	{ebiten.KeyArrowRight, Right, true},
	{ebiten.KeyArrowUp, Above, true},
	{ebiten.KeyArrowDown, Below, true},
	{ebiten.KeyPageUp, PageUp, true},
	{ebiten.KeyPageDown, PageDown, true},
	{ebiten.KeyHome, Home, false},
	{ebiten.KeyEnd, End, false},
}

// Devices is the Source that reads Ebitengine's touches, mouse and keyboard.
// Its zero value is ready to use.
type Devices struct {
	fingers  fingers
	mouse    geom.Point
	dragging bool

	repeating  Key
	held       ebiten.Key
	nextRepeat time.Duration

	runes []rune
}

// Poll implements [Source].
func (d *Devices) Poll(events []Event, now time.Duration) []Event {
	first := len(events)
	events = d.pollKeyboard(d.pollMouse(d.fingers.poll(events)), now)
	for i := first; i < len(events); i++ {
		events[i].Time = now
	}
	return events
}

// Focused implements [Source].
func (d *Devices) Focused() bool { return ebiten.IsFocused() }

// Busy implements [Source].
func (d *Devices) Busy() bool { return d.repeating != 0 }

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

func (d *Devices) pollKeyboard(events []Event, now time.Duration) []Event {
	command := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	if command && inpututil.IsKeyJustPressed(ebiten.KeyV) {
		events = append(events, Event{Kind: Press, Key: Paste})
	}
	// Letters come from characters: key codes are places on a QWERTY keyboard. A browser
	// also types a short cut's letter. AltGr, which should type, is Control with Alt.
	alt := ebiten.IsKeyPressed(ebiten.KeyAlt)
	if !command || alt {
		d.runes = ebiten.AppendInputChars(d.runes[:0])
		for _, r := range d.runes {
			events = append(events, Event{Kind: Char, Rune: r})
		}
	}
	if command || alt {
		d.repeating = 0
		return events // such as Alt+Tab, which is the system's
	}
	for _, k := range keys {
		if !inpututil.IsKeyJustPressed(k.physical) {
			continue
		}
		if k.key == Tab && ebiten.IsKeyPressed(ebiten.KeyShift) {
			k.key = BackTab
		}
		events = append(events, Event{Kind: Press, Key: k.key})
		if k.repeats {
			d.repeating, d.held, d.nextRepeat = k.key, k.physical, now+repeatDelay
		}
	}
	if !ebiten.IsKeyPressed(d.held) {
		d.repeating = 0
	}
	if d.repeating != 0 && now >= d.nextRepeat {
		d.nextRepeat = now + repeatInterval
		events = append(events, Event{Kind: Press, Key: d.repeating})
	}
	return events
}
