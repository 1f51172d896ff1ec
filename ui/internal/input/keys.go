package input

import (
	"slices"
	"sync"
	"time"
	"unicode"
)

// A keyboard keeps keys in the order pressed, which Ebitengine does not: in a slow
// frame, Enter would fall after the start of the next word. So where listen can
// hear each key from the system, it does.
type keyboard struct {
	tried, listening bool
	polled           polledKeys

	mu    sync.Mutex
	heard []Event
}

func (k *keyboard) poll(events []Event, now time.Duration) []Event {
	if k.listening {
		k.mu.Lock()
		defer k.mu.Unlock()
		events, k.heard = append(events, k.heard...), k.heard[:0]
		return events
	}
	events = k.polled.poll(events, now)
	if !k.tried {
		k.tried, k.listening, k.polled.repeating = true, k.listen(), 0
	}
	return events
}

// A stroke is one press of a key that types nothing, or one repeat of it.
type stroke struct {
	key Key
	// command is Control, or a Mac's Command.
	command, alt, shift, repeat bool
}

// meaning returns the key that the game takes a stroke for, or 0.
func (s stroke) meaning() Key {
	switch {
	case s.repeat && !s.key.repeats(), s.alt, s.command != (s.key == Paste):
		return 0 // such as Alt+Tab, which is the system's
	case s.key == Tab && s.shift:
		return BackTab
	}
	return s.key
}

// types reports whether a character that comes with these modifiers is meant: a
// browser also types a short cut's letter. AltGr, which should type, is Control with Alt.
func (s stroke) types() bool { return !s.command || s.alt }

func (k *keyboard) hearKey(s stroke) {
	if key := s.meaning(); key != 0 {
		k.hear(Event{Kind: Press, Key: key})
	}
}

func (k *keyboard) hearCharacter(r rune) {
	if unicode.IsPrint(r) {
		k.hear(Event{Kind: Char, Rune: r})
	}
}

func (k *keyboard) hear(e Event) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.heard = append(k.heard, e)
}

func (k Key) repeats() bool {
	return slices.Contains([]Key{Backspace, Left, Right, Above, Below, PageUp, PageDown}, k)
}
