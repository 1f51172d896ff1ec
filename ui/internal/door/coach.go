package door

import (
	"fmt"
	"slices"

	"wooords/dictionary"
	"wooords/puzzles"
	"wooords/ui/internal/magnets"
	"wooords/ui/internal/phrase"
)

// A coach teaches a kind of twist, in one line that follows the row, until the player has made a word of that kind.
type coach struct {
	basis coachBasis
	line  string
}

// A coachBasis is all that the line depends on.
type coachBasis struct {
	revision int
	row      dictionary.Word
	hole     bool
	// thinking is here so that a player who hesitates is nudged again.
	thinking bool
}

func (d *door) updateCoach() {
	_, hole := d.magnets.Hole()
	basis := coachBasis{d.player.Revision(), d.activeWord(), hole, d.table.Thinking()}
	if basis == d.coach.basis || !d.table.Ticking {
		return
	}
	before, puzzle := d.coach, d.player.Result().Puzzle
	d.coach = coach{basis: basis}
	if d.isNewKind() {
		var about func(magnets.Magnet) bool
		d.coach.line, about = d.advise(puzzle, basis)
		if d.coach.line != before.line || basis.thinking {
			d.nudge(about)
		}
	}
	switch short, rule := phrase.Rule(puzzle); {
	case before == coach{} && short != "":
		d.feedback.Announce(fmt.Sprintf("%s. %s %s", phrase.TwistName(puzzle.Twist.Kind), rule, d.coach.line))
	case d.coach.line != before.line && d.coach.line != "" && d.effects.Remark.Text == "" && d.verdict() == "":
		d.feedback.Announce(d.coach.line)
	}
}

// isNewKind reports whether this is a twist, of a kind in which the history has no word.
func (d *door) isNewKind() bool {
	p := d.player
	kind := p.Result().Puzzle.Twist.Kind
	if kind == puzzles.NoTwist || !p.Loaded() || p.Over() || len(p.Result().Finds) > 0 {
		return false
	}
	for id, standing := range p.Summary() {
		if id.TwistKind() == kind && len(standing.Ranked.Finds) > 0 {
			return false
		}
	}
	return true
}

func (d *door) nudge(about func(magnets.Magnet) bool) {
	for i, m := range d.magnets.Magnets {
		if about != nil && about(m) {
			d.magnets.Nudge(i)
			d.moving = true
		}
	}
}

// advise returns the line, and picks out the magnets that it is about, if any.
func (d *door) advise(puzzle puzzles.Puzzle, at coachBasis) (line string, about func(magnets.Magnet) bool) {
	twist := puzzle.Twist
	missingKey := func(m magnets.Magnet) bool { return m.Key && (m.Stuck != magnets.Free || !at.row.Contains(m.Initial)) }
	switch twist.Kind {
	case puzzles.Stuck:
		return adviseStuck(puzzle, d.magnets.Begun()), missingKey
	case puzzles.TwoKeys:
		return adviseTwoKeys(puzzle, at.row), missingKey
	case puzzles.Fused:
		return adviseFused(puzzle, at.row), func(m magnets.Magnet) bool {
			return m.Letters == twist.Fused && at.row == 0 || missingKey(m) && at.row != 0
		}
	case puzzles.List:
		return adviseList(twist.Items[0], at.row), nil
	default:
		return adviseLadder(twist.From, at), func(m magnets.Magnet) bool {
			row, _ := d.magnets.RowOf(slices.Index(d.magnets.Magnets, m))
			return at.row == twist.From && row >= 0 || at.hole && row < 0
		}
	}
}

func adviseStuck(puzzle puzzles.Puzzle, begun bool) string {
	key := phrase.Letter(puzzle.Key)
	switch {
	case begun && puzzle.Twist.AtEnd:
		return "Go on: " + key + " will end your word"
	case begun:
		return "Go on: " + key + " starts your word"
	case puzzle.Twist.AtEnd:
		return key + " is stuck! Build up to it"
	}
	return key + " is stuck! Build on it"
}

func adviseTwoKeys(puzzle puzzles.Puzzle, row dictionary.Word) string {
	first, second := phrase.Letter(puzzle.Key), phrase.Letter(puzzle.Twist.SecondKey)
	switch hasFirst, hasSecond := row.Contains(puzzle.Key), row.Contains(puzzle.Twist.SecondKey); {
	case hasFirst && hasSecond:
		return "Both are in. Now make a word"
	case hasFirst:
		return "That’s one. Now the " + second
	case hasSecond:
		return "That’s one. Now the " + first
	}
	return "Two keys! Use both " + first + " and " + second
}

func adviseFused(puzzle puzzles.Puzzle, row dictionary.Word) string {
	fused := puzzle.Twist.Fused
	switch {
	case row == 0:
		return phrase.Capitals(fused) + " is one magnet! Every word still needs the " + phrase.Letter(puzzle.Key)
	case !row.Contains(fused.At(0)):
		return "Use all of " + phrase.Capitals(fused) + ", or none of it"
	case !row.Contains(puzzle.Key):
		return "Good. It needs the gold " + phrase.Letter(puzzle.Key)
	}
	return fmt.Sprintf("%s counts as %d letters", phrase.Capitals(fused), fused.Len())
}

func adviseList(first puzzles.Item, row dictionary.Word) string {
	if row == 0 {
		return "No key! Just answer a clue"
	}
	return fmt.Sprintf("Try %s (%d)", phrase.Quoted(first.Clue), first.Word.Len())
}

func adviseLadder(from dictionary.Word, at coachBasis) string {
	switch {
	case at.hole:
		return "Fill the gap, or tap it shut"
	case at.row == from:
		return "Change one letter: tap it out, or drop another on it"
	}
	return "Find a word one step from " + phrase.Capitals(from)
}
