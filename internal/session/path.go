package session

import (
	"wooords/internal/rules/stats"
	"wooords/puzzles"
)

// A Stop is a level or a twist on a pack's path, as the player stands with it.
type Stop struct {
	ID puzzles.ID
	// Open is set once it may be played. A twist opens with the level before it.
	Open  bool
	Stars int
	Crown bool
	// Unfinished is set if its ranked run has a word, and more to find.
	Unfinished bool
}

// Stop returns how the player stands with a level or a twist.
func (p *Player) Stop(id puzzles.ID) Stop {
	standing := p.Summary()[id]
	return Stop{
		ID: id, Open: p.Summary().Open(id), Stars: standing.Stars, Crown: standing.Ranked.Crown(),
		Unfinished: len(standing.Ranked.Finds) > 0 && !stats.Finished(standing.Ranked),
	}
}

// After returns the stop to offer once a level or a twist is left, or "" if there is
// none: the next that is open, passing over a twist that has a star already.
func (p *Player) After(id puzzles.ID) puzzles.ID {
	next := id.Next()
	if next.Twist() > 0 && p.Stop(next).Stars > 0 {
		next = next.Next()
	}
	if !p.Summary().Open(next) {
		return ""
	}
	return next
}
