package door

import (
	"errors"
	"strings"

	"wooords/dictionary"
	"wooords/game"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/stage"
)

// verdict says why the active row has not scored, if it spells a real word.
func (d *door) verdict() string {
	row := d.magnets.Active()
	if row < 0 || !d.magnets.Whole(row) || d.magnets.Scored(row) || d.deal != d.player.Deal() {
		return ""
	}
	word := d.magnets.Word(row)
	switch err := d.round().Check(word); {
	case errors.Is(err, game.ErrAlreadyFound):
		return "Already found"
	case errors.Is(err, game.ErrNoKey) && d.player.IsWord(word):
		return "Needs the key letter"
	}
	return ""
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
