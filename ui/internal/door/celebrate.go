package door

import (
	"fmt"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/ui/internal/art"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/stage"
)

// A flurry is goal words that follow quickly on each other. They ring and sparkle more, even where they score no more.
type flurry struct {
	words int
	last  time.Duration
}

func (f *flurry) add(now time.Duration) (step int) {
	if now-f.last > game.ComboWindow {
		f.words = 0
	}
	f.words, f.last = f.words+1, now
	return min(f.words, game.MaxMultiplier)
}

// celebrate marks the goal word just made.
func (d *door) celebrate(find game.Find, completes bool) {
	row, cue, step := d.made.row(), stage.Word, d.flurry.add(d.player.Result().Time)
	if d.player.Multiplies() {
		step = find.Multiplier
	}
	if find.Word.Len() == dictionary.MaxLength || completes {
		cue = stage.Fanfare
	}
	d.feedback.CueAt(cue, step)
	points := "+" + phrase.Number(find.Points)
	if _, beaten := d.player.FoundFirstBy(find.Word); beaten {
		points += ", not first"
	}
	d.effects.Points = caption{Text: points, At: d.beside(row), Life: 1.2}
	if d.look.ReducedMotion {
		return
	}
	d.effects.burst(row, 5+find.Word.Len()+2*step, d.random)
	if cue == stage.Fanfare {
		d.effects.confetti(d.bounds(), d.random)
	}
}

// tick quietly marks the bonus word just made, since it may be only the start of another.
func (d *door) tick(points int) {
	text := "bonus"
	if points > 0 {
		text = "+" + phrase.Number(points) + " bonus"
	}
	d.effects.Points = caption{Text: text, At: d.beside(d.made.row()), Life: 1.2, Bonus: true}
}

func (d *door) cheer(text string) { d.effects.Cheer, d.moving = caption{Text: text, Life: 1.7}, true }

func (c caption) plate() art.Cheer {
	return art.Cheer{Text: c.Text, Presence: c.presence(), Age: c.Age}
}

// cheerFor names the biggest thing that a word achieved, if any.
func (d *door) cheerFor(find game.Find, before, after game.Result, timeWon time.Duration) string {
	switch {
	case after.RacksWon > before.RacksWon && timeWon > 0:
		return fmt.Sprintf("+%d seconds", timeWon/time.Second)
	case after.RacksWon > before.RacksWon:
		return "Next rack!"
	case after.Complete() && !before.Complete():
		return "Every word!"
	case find.Word.Len() == dictionary.MaxLength && find.Tier == dictionary.Goal:
		return "All nine!"
	case after.Rank > before.Rank && !d.player.Mode().Timed():
		return after.Rank.String() + "!"
	}
	return ""
}

// beside returns a place for a caption: above a row, or below one near the top.
func (d *door) beside(row geom.Rect) geom.Point {
	const clearance = 24
	if row.Y < 1.4*clearance {
		return geom.Pt(row.Centre().X, row.Bottom()+1.5*clearance)
	}
	return geom.Pt(row.Centre().X, row.Y-clearance)
}
