package door

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"wooords/dictionary"
	"wooords/game"
	"wooords/ui/internal/magnets"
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
	_, isWord := d.player.Lookup(word)
	switch err := d.round().Check(word); {
	case d.isHidden(word): // a remark would point it out
	case errors.Is(err, game.ErrAlreadyFound):
		return d.alreadyFound(word, "Already found")
	case !isWord || err == nil || errors.Is(err, game.ErrOver):
	case d.keyWait > 0 && lacksKey(err):
	case errors.Is(err, game.ErrNoKey) && d.player.Result().Puzzle.Twist.SecondKey == 0:
		return "Needs the key letter"
	default:
		return d.explain(err, word)
	}
	return ""
}

// keyPatience is how long a row stands before it is said to lack a key, which may be the very next letter.
const keyPatience = 2 * time.Second

func lacksKey(refusal error) bool {
	return errors.Is(refusal, game.ErrNoKey) || errors.Is(refusal, game.ErrNoSecondKey) || errors.Is(refusal, game.ErrNeitherKey)
}

// awaitKey gives the verdict that was held back, once the player has rested on the row.
func (d *door) awaitKey(elapsed time.Duration) {
	if d.keyWait <= 0 || d.magnets.Held() >= 0 {
		return
	}
	if d.keyWait -= elapsed; d.keyWait <= 0 && lacksKey(d.round().Check(d.activeWord())) {
		d.giveVerdict()
	}
}

func (d *door) giveVerdict() {
	if verdict := d.verdict(); verdict != "" && d.magnets.Held() < 0 {
		d.effects.Points, d.wants.Redraw = caption{}, true // they share a place
		d.feedback.Announce(verdict)
	}
}

// offerHeight is the strip at the top of the door in which the HUD offers to suggest a refused word.
const offerHeight = 64

// clear ends the word in the active row and breaks the row up. It says why if that scored nothing.
func (d *door) clear() {
	if d.magnets.CloseHole() {
		d.scoreRows(cmp.Or(d.lastInput, game.Tapped))
	}
	row := d.magnets.Active()
	if row < 0 {
		return
	}
	word := d.magnets.Word(row)
	switch err := d.round().Check(word); {
	case !d.magnets.Begun():
	case d.magnets.Scored(row):
		d.feedback.Cue(stage.PickUp)
	case err == nil: // it has waited to be ended
		d.score(row, cmp.Or(d.lastInput, game.Tapped), (*game.Round).Submit)
	default:
		if errors.Is(err, game.ErrNotAWord) {
			d.table.Refused = word
		}
		d.refuse(d.explain(err, word))
	}
	if d.made.Word == word && d.made.Bonus {
		d.made.Meant = true
		d.feedback.Cue(stage.BonusWord)
	}
	d.magnets.Clear()
}

func (d *door) explain(refusal error, word dictionary.Word) string {
	puzzle := d.player.Result().Puzzle
	key, secondKey := phrase.Letter(puzzle.Key), phrase.Letter(puzzle.Twist.SecondKey)
	switch {
	case errors.Is(refusal, game.ErrTooShort):
		return "Too short: use four letters or more"
	case errors.Is(refusal, game.ErrNotOnBoard):
		return cmp.Or(shortage(puzzle.Letters, word), phrase.Error(refusal))
	case errors.Is(refusal, game.ErrNeitherKey):
		return "Needs both keys, " + key + " and " + secondKey
	case errors.Is(refusal, game.ErrNoSecondKey):
		return "Needs the " + secondKey + " as well"
	case errors.Is(refusal, game.ErrNoKey) && puzzle.Twist.SecondKey != 0:
		return "Needs the " + key + " as well"
	case errors.Is(refusal, game.ErrNoKey):
		return "No key letter: use the " + key
	case errors.Is(refusal, game.ErrNotOneStep):
		return "More than one step from " + phrase.Capitals(d.table.Rung)
	case errors.Is(refusal, game.ErrNotAWord) && d.table.Rung != 0: // the row will be back on a real one
		return phrase.Capitals(word) + " is not a word"
	case errors.Is(refusal, game.ErrAlreadyFound):
		return d.alreadyFound(word, "Already found "+phrase.Capitals(word))
	}
	return phrase.Error(refusal)
}

// shortage names the first letter that a word needs more of than there are, or is "".
func shortage(letters, word dictionary.Word) string {
	for _, letter := range word.String() {
		have, capital := strings.Count(letters.String(), string(letter)), phrase.Letter(byte(letter))
		switch {
		case have >= strings.Count(word.String(), string(letter)):
		case have == 0:
			return noSuchMagnet(capital)
		case have == 1:
			return "There is only one " + capital
		default:
			return fmt.Sprintf("There are only %d of the letter %s", have, capital)
		}
	}
	return ""
}

func noSuchMagnet(capital string) string { return "There is no " + capital + " on the door" }

// alreadyFound names a team-mate who has the word.
func (d *door) alreadyFound(word dictionary.Word, ifOwn string) string {
	visit := d.player.Visit()
	if seat, other := d.player.FoundFirstBy(word); other && !visit.Shown.Found(visit.Seat, word) {
		return "Found by " + stage.SeatName(visit, seat)
	}
	return ifOwn
}

func (d *door) explainLetter(refusal error, letter rune) string {
	puzzle := d.player.Result().Puzzle
	switch capital := string(unicode.ToUpper(letter)); {
	case errors.Is(refusal, magnets.ErrLetterInUse):
		return capital + " is already in the row"
	case errors.Is(refusal, magnets.ErrLetterFused):
		return capital + " is fused into " + phrase.Capitals(puzzle.Twist.Fused)
	case errors.Is(refusal, magnets.ErrLetterStuck):
		return "Nothing can follow the stuck " + phrase.Letter(puzzle.Key)
	case unicode.Is(unicode.Latin, letter):
		return noSuchMagnet(capital)
	}
	return "Only the letters A to Z are on the door"
}

func (d *door) refuse(reason string) {
	at := d.magnets.WritingLine()
	if row := d.magnets.Active(); row >= 0 {
		at = d.beside(d.magnets.RowBounds(row))
	}
	if d.table.Refused != 0 {
		at.Y = max(at.Y, offerHeight)
	}
	d.effects.Points, d.effects.Remark = caption{}, caption{Text: reason, At: at, Life: 1.8}
	d.feedback.Cue(stage.Refusal)
	d.feedback.Announce(reason)
}
