package door

import (
	"strings"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/session"
	"wooords/ui/internal/stage"
)

const (
	// graceTime is the pause in the player's spelling after which a rack that is won gives way to the next.
	graceTime = 900 * time.Millisecond
	// glanceTime is less than anyone takes to judge a rack, and more than a slow double tap.
	glanceTime = 500 * time.Millisecond
)

// A grace keeps the magnets of a rack that has just been won, for the player to finish their word.
type grace struct {
	left   time.Duration
	winner dictionary.Word
	next   session.Deal
}

func (d *door) inGrace() bool { return d.grace.left > 0 && d.grace.next == d.player.Deal() }

func (d *door) endGrace() {
	d.grace = grace{}
	d.fit()
}

// renewGrace follows each move of a magnet. It ends the grace once the winning word has been taken apart.
func (d *door) renewGrace() {
	switch {
	case !d.inGrace():
	case strings.Contains(d.activeWord().String(), d.grace.winner.String()):
		d.grace.left = graceTime
	default:
		d.endGrace()
	}
}

func (d *door) skip() {
	now := d.player.Result().Time
	if now >= d.skipsFrom && d.player.Move((*game.Round).Skip) == nil {
		d.skipsFrom = now + glanceTime
		d.feedback.Cue(stage.Scatter)
	}
}
