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
	{ebiten.KeyV, Paste},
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
	held := ebiten.IsKeyPressed
	s := stroke{command: held(ebiten.KeyControl) || held(ebiten.KeyMeta), alt: held(ebiten.KeyAlt), shift: held(ebiten.KeyShift)}
	// Letters come from characters: key codes are places on a QWERTY keyboard.
	p.runes = p.runes[:0]
	if s.types() {
		p.runes = ebiten.AppendInputChars(p.runes)
	}
	for _, r := range p.runes {
		events = append(events, Event{Kind: Char, Rune: r})
	}
	for _, k := range keys {
		s.key = k.key
		key := s.meaning()
		if key == 0 || !inpututil.IsKeyJustPressed(k.physical) {
			continue
		}
		events = append(events, Event{Kind: Press, Key: key, Overtook: len(p.runes)})
		if key.repeats() {
			p.repeating, p.held, p.nextRepeat = key, k.physical, now+repeatDelay
		}
	}
	if !held(p.held) || s.command || s.alt {
		p.repeating = 0
	}
	if p.repeating != 0 && now >= p.nextRepeat {
		p.nextRepeat = now + repeatInterval
		events = append(events, Event{Kind: Press, Key: p.repeating})
	}
	return events
}
