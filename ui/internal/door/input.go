package door

import (
	"errors"
	"unicode"

	"wooords/game"
	"wooords/ui/internal/input"
	"wooords/ui/internal/magnets"
	"wooords/ui/internal/stage"
)

// Handle claims every event, since the door covers whatever is below it.
func (d *door) Handle(e input.Event) bool {
	if e.Kind == input.Hover || e.Kind == input.Wheel || e.Kind == input.Nudge || !d.fit() {
		return true
	}
	if e.Kind != input.Move { // or a finger sliding over the bare door would save every frame
		d.moving = true
	}
	if e.Kind == input.Cancel || !d.playable() {
		d.magnets.LetGo()
		return true
	}
	at := e.At.Sub(d.table.Room.Origin())
	switch e.Kind {
	case input.Down:
		if d.bounds().Contains(at) {
			d.react(d.magnets.Press(e.Pointer, at))
		}
	case input.Move:
		d.magnets.Drag(e.Pointer, at)
		d.scoreRows(game.Dragged)
	case input.Up:
		d.react(d.magnets.Release(e.Pointer, at))
	case input.Char:
		d.typeLetter(unicode.ToLower(e.Rune))
	default:
		d.pressKey(e.Key)
	}
	return true
}

func (d *door) react(gesture magnets.Gesture) {
	switch gesture {
	case magnets.Nothing:
	case magnets.Touched:
		d.feedback.Cue(stage.PickUp)
	case magnets.TappedDoor:
		d.clear()
	case magnets.TappedIn, magnets.TappedOut:
		d.feedback.Cue(stage.Snap)
		d.scoreRows(game.Tapped)
	case magnets.Snapped, magnets.Dropped:
		d.feedback.Cue(stage.Snap)
		d.scoreRows(game.Dragged)
	}
}

func (d *door) typeLetter(letter rune) {
	if !unicode.IsLetter(letter) {
		return
	}
	err := magnets.ErrNoSuchLetter
	if letter <= unicode.MaxASCII {
		err = d.magnets.Type(byte(letter))
	}
	switch capital := string(unicode.ToUpper(letter)); {
	case errors.Is(err, magnets.ErrLetterInUse):
		d.refuse(capital + " is already in the row")
	case err != nil && unicode.Is(unicode.Latin, letter):
		d.refuse("There is no " + capital + " on the door")
	case err != nil:
		d.refuse("Only the letters A to Z are on the door")
	default:
		d.feedback.Cue(stage.Snap)
		d.scoreRows(game.Typed)
	}
}

func (d *door) pressKey(key input.Key) {
	switch key {
	case input.Enter:
		d.Receive(Clear)
	case input.Space:
		d.Receive(Scatter)
	case input.Backspace:
		if d.magnets.Backspace() {
			d.feedback.Cue(stage.PickUp)
			d.scoreRows(game.Typed)
		}
	default:
	}
}
