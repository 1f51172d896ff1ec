package door

import (
	"errors"
	"fmt"
	"strings"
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
	for row := range d.magnets.Rows {
		if d.magnets.Whole(row) && d.round().Check(d.magnets.Word(row)) == nil {
			d.score(row, how)
		}
		if d.deal != d.player.Deal() {
			d.fit() // the next rack has been dealt
			return
		}
	}
}

func (d *door) score(row int, how game.Input) {
	p := d.player
	before, timeBefore := p.Result(), d.round().TimeLeft()
	var find game.Find
	err := p.Move(func(r *game.Round) (err error) {
		find, err = r.Submit(d.magnets.Word(row), how)
		return err
	})
	if err != nil {
		return
	}
	d.magnets.MarkScored(row)
	d.showPoints(find, d.magnets.RowBounds(row))

	spoken := fmt.Sprintf("%s, %s", find.Word, phrase.Count(find.Points, "point"))
	cue, after := stage.Word, p.Result()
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
		d.effects.Cheer = caption{Text: cheer, At: d.cheerPlace(row), Life: 1.7}
		spoken += ". " + cheer
	}
	d.feedback.CueAt(cue, find.Multiplier)
	d.feedback.Announce(spoken)
}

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

// cheerPlace is above the row and its points if there is room, since no magnet
// goes home to there, and otherwise low on the door.
func (d *door) cheerPlace(row int) geom.Point {
	const cheerHeight, pointsHeight = 58, 44
	if room := d.magnets.RowBounds(row).Y - pointsHeight; room >= cheerHeight {
		return geom.Pt(d.magnets.Area.X/2, min(room-cheerHeight/2, cheerHeight))
	}
	return d.bounds().At(0.5, 0.75)
}

// clear breaks up the active row, and says why if it scored nothing.
func (d *door) clear() {
	row := d.magnets.Active()
	if row < 0 {
		return
	}
	if err := d.round().Check(d.magnets.Word(row)); err != nil && !d.magnets.Scored(row) {
		d.refuse(d.explain(err, d.magnets.Word(row)))
	} else {
		d.feedback.Cue(stage.PickUp)
	}
	d.magnets.Clear()
}

func (d *door) explain(refusal error, word dictionary.Word) string {
	switch {
	case errors.Is(refusal, game.ErrTooShort):
		return "Too short: use four letters or more"
	case errors.Is(refusal, game.ErrNoKey):
		return "No key letter: use the " + phrase.Letter(d.round().Result().Puzzle.Key)
	case errors.Is(refusal, game.ErrAlreadyFound):
		return "Already found " + strings.ToUpper(word.String())
	}
	return phrase.Error(refusal)
}

func (d *door) refuse(reason string) {
	at := d.magnets.WritingLine()
	if row := d.magnets.Active(); row >= 0 {
		at = d.beside(d.magnets.RowBounds(row))
	}
	d.effects.Points, d.effects.Remark = caption{}, caption{Text: reason, At: at, Life: 1.8}
	d.feedback.Cue(stage.Refusal)
	d.feedback.Announce(reason)
}
