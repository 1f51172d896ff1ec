package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
)

var keys = [...]struct {
	physical ebiten.Key
	key      Key
}{
	{ebiten.KeyEnter, Enter},
	{ebiten.KeyNumpadEnter, Enter},
	{ebiten.KeySpace, Space},
	{ebiten.KeyBackspace, Backspace},
	{ebiten.KeyEscape, Escape},
	{ebiten.KeyTab, Tab},
	{ebiten.KeyArrowLeft, Left},
	{ebiten.KeyArrowRight, Right},
	{ebiten.KeyArrowUp, Above},
	{ebiten.KeyArrowDown, Below},
	{ebiten.KeyPageUp, PageUp},
	{ebiten.KeyPageDown, PageDown},
	{ebiten.KeyHome, Home},
	{ebiten.KeyEnd, End},
}

// polledKeys reads the keyboard as Ebitengine offers it: a frame's characters in
// order, but of its other keys only which were pressed.
type polledKeys struct {
	runes      []rune
	repeating  Key
	held       ebiten.Key
	nextRepeat time.Duration
}

func (p *polledKeys) poll(events []Event, now time.Duration) []Event {
	command := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	if command && inpututil.IsKeyJustPressed(ebiten.KeyV) {
		events = append(events, Event{Kind: Press, Key: Paste})
	}
	// Letters come from characters: key codes are places on a QWERTY keyboard. A browser
	// also types a short cut's letter. AltGr, which should type, is Control with Alt.
	alt := ebiten.IsKeyPressed(ebiten.KeyAlt)
	p.runes = p.runes[:0]
	if !command || alt {
		p.runes = ebiten.AppendInputChars(p.runes)
		for _, r := range p.runes {
			events = append(events, Event{Kind: Char, Rune: r})
		}
	}
	if command || alt {
		p.repeating = 0
		return events // such as Alt+Tab, which is the system's
	}
	for _, k := range keys {
		if !inpututil.IsKeyJustPressed(k.physical) {
			continue
		}
		if k.key == Tab && ebiten.IsKeyPressed(ebiten.KeyShift) {
			k.key = BackTab
		}
		events = append(events, Event{Kind: Press, Key: k.key, Overtook: len(p.runes)})
		if k.key.repeats() {
			p.repeating, p.held, p.nextRepeat = k.key, k.physical, now+repeatDelay
		}
	}
	if !ebiten.IsKeyPressed(p.held) {
		p.repeating = 0
	}
	if p.repeating != 0 && now >= p.nextRepeat {
		p.nextRepeat = now + repeatInterval
		events = append(events, Event{Kind: Press, Key: p.repeating})
	}
	return events
}
