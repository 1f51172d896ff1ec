package door

import (
	"fmt"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/stage"
)

// scoreRows scores each row that spells a new word.
func (d *door) scoreRows(how game.Input) {
	d.effects.Remark = caption{} // it was about the rows as they were
	d.renewGrace()
	for row := range d.magnets.Rows {
		switch {
		case !d.magnets.Whole(row) || d.magnets.Scored(row):
		case d.inGrace():
			d.score(row, how, (*game.Round).SubmitLonger)
		case d.round().Check(d.magnets.Word(row)) == nil:
			d.score(row, how, (*game.Round).Submit)
		}
	}
	if verdict := d.verdict(); verdict != "" && d.magnets.Held() < 0 {
		d.effects.Points = caption{} // they share a place
		d.feedback.Announce(verdict)
	}
}

func (d *door) score(row int, how game.Input, submit func(*game.Round, dictionary.Word, game.Input) (game.Find, error)) {
	p := d.player
	before, timeBefore := p.Result(), d.round().TimeLeft()
	var find game.Find
	err := p.Move(func(r *game.Round) (err error) {
		find, err = submit(r, d.magnets.Word(row), how)
		return err
	})
	if err != nil {
		return
	}
	if d.deal != p.Deal() {
		d.grace = grace{graceTime, find.Word, p.Deal()}
	}
	d.magnets.MarkScored(row)
	cue, after := stage.Word, p.Result()
	spoken := fmt.Sprintf("%s, %s", find.Word, phrase.Count(find.Points, "point"))
	if len(after.Finds) == len(before.Finds) {
		find.Points = after.Score - before.Score // or the screen would show points that the score lacks
		spoken += ", in place of " + before.Finds[len(before.Finds)-1].Word.String()
	}
	d.showPoints(find, d.magnets.RowBounds(row))
	if find.Tier != dictionary.Goal {
		cue, spoken = stage.BonusWord, spoken+", bonus word"
	}
	cheer := cheerFor(find, before, after, d.round().TimeLeft()-timeBefore)
	if find.Word.Len() == dictionary.MaxLength || after.Complete() && !before.Complete() {
		cue = stage.Fanfare
		d.throwConfetti()
	} else if cheer != "" {
		d.feedback.Cue(stage.Star)
	}
	if cheer != "" {
		d.cheer(cheer)
		spoken += ". " + cheer
	}
	d.feedback.CueAt(cue, find.Multiplier)
	d.feedback.Announce(spoken)
}

func (d *door) cheer(text string) { d.effects.Cheer, d.moving = caption{Text: text, Life: 1.7}, true }

// cheerFor names the biggest thing that a word achieved, if any.
func cheerFor(find game.Find, before, after game.Result, timeWon time.Duration) string {
	switch {
	case after.RacksWon > before.RacksWon && timeWon > 0:
		return fmt.Sprintf("+%d seconds", timeWon/time.Second)
	case after.RacksWon > before.RacksWon:
		return "Next rack!"
	case after.Complete() && !before.Complete():
		return "Every word!"
	case find.Word.Len() == dictionary.MaxLength:
		return "All nine!"
	case after.Stars > before.Stars:
		return [...]string{"One star!", "Two stars!", "Three stars!"}[after.Stars-1]
	}
	return ""
}

func (d *door) showPoints(find game.Find, row geom.Rect) {
	text := "+" + phrase.Number(find.Points)
	if find.Tier != dictionary.Goal {
		text += " bonus"
	}
	d.effects.Points = caption{Text: text, At: d.beside(row), Life: 1.2, Bonus: find.Tier != dictionary.Goal}
	if !d.look.ReducedMotion {
		d.effects.burst(row, 5+find.Word.Len()+2*find.Multiplier, d.random)
	}
}

func (d *door) throwConfetti() {
	if !d.look.ReducedMotion {
		d.effects.confetti(d.bounds(), d.random)
	}
}

// beside returns a place for a caption: above a row, or below one near the top.
func (d *door) beside(row geom.Rect) geom.Point {
	const clearance = 24
	if row.Y < 1.4*clearance {
		return geom.Pt(row.Centre().X, row.Bottom()+1.5*clearance)
	}
	return geom.Pt(row.Centre().X, row.Y-clearance)
}
