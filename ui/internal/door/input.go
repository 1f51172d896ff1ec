package door

import (
	"wooords/game"
	"wooords/ui/internal/input"
	"wooords/ui/internal/magnets"
	"wooords/ui/internal/phrase"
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
	at := e.At.Sub(d.table.Area.Origin())
	switch e.Kind {
	case input.Down:
		// After a tap, the row or the bare door may lie where the finger comes down again.
		if d.bounds().Contains(at) && (!e.Again || d.magnets.LooseAt(at)) {
			d.react(d.magnets.Press(e.Pointer, at))
		}
	case input.Move:
		d.magnets.Drag(e.Pointer, at)
		if d.magnets.Held() >= 0 {
			d.scoreRows(game.Dragged)
		}
	case input.Up:
		held := d.magnets.Held()
		gesture := d.magnets.Release(e.Pointer, at)
		if gesture == magnets.Snapped && held >= 0 {
			d.swapIn(held)
		}
		d.react(gesture)
	case input.Char:
		d.typeLetter(e.Rune)
	default:
		d.pressKey(e)
	}
	return true
}

func (d *door) react(gesture magnets.Gesture) {
	switch gesture {
	case magnets.Nothing:
	case magnets.Touched:
		d.typing.unended, d.typing.slips = "", nil
		d.feedback.Cue(stage.PickUp)
		d.renewGrace()
	case magnets.TappedDoor:
		d.Receive(Clear)
	case magnets.Tugged:
		if row := d.magnets.Active(); row < 0 || !d.magnets.Scored(row) { // or it is only the word's last letter, tapped in its turn
			d.refuse("The " + phrase.Letter(d.player.Result().Puzzle.Key) + " is stuck fast")
		}
	case magnets.TappedIn:
		d.slotIn()
		fallthrough
	case magnets.TappedOut, magnets.ClosedHole:
		d.feedback.Cue(stage.Snap)
		d.scoreRows(game.Tapped)
	case magnets.Snapped, magnets.Dropped:
		d.feedback.Cue(stage.Snap)
		d.scoreRows(game.Dragged)
	}
}
