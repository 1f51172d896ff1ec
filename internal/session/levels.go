package session

import (
	"wooords/game/profile"
	"wooords/puzzles"
)

// Finished reports whether a ranked run has nothing left to find, or has been ended.
func Finished(standing profile.Standing) bool {
	return standing.Ranked.Revealed || standing.Ranked.Complete()
}

// CurrentLevel returns the level to go back to. A star does not end a level, so
// that stays the one under way until the player finishes it or moves on.
func (p *Player) CurrentLevel() int {
	summary := p.Summary()
	underWay := func(level int) bool {
		standing := summary[puzzles.LevelID(level)]
		return len(standing.Ranked.Finds) > 0 && !Finished(standing)
	}
	next := summary.NextLevel()
	_, movedOn := summary[puzzles.LevelID(next)]
	switch open := p.Header().Puzzle.Level(); {
	case underWay(open):
		return open
	case underWay(next + 1): // a star opens two
		return next + 1
	case underWay(next-1) && !movedOn:
		return next - 1
	}
	return next
}
