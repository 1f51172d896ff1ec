package play

import (
	"fmt"
	"strings"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/rules/challenge"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

// rackReport is of a run on one rack, which goes by its stars and its goal words.
type rackReport struct {
	header  game.Header
	result  game.Result
	crowned bool
}

func (r rackReport) progress() string { return parts.ProgressText(r.result) }
func (r rackReport) counts() []string { return []string{r.progress()} }

func (r rackReport) verdict() string {
	switch {
	case r.crowned && r.result.Hints == 0: // another device may have taken one since
		return "Every word, and no hints!"
	case r.crowned || r.result.Complete():
		return "Every word!"
	}
	return [...]string{"No star yet", "Nicely done", "Great going", "Brilliant!"}[r.result.Stars]
}

// showpiece is the nine-letter word, blank until it is found or revealed.
func (r rackReport) showpiece(look *theme.Look) (slot view.Slot) {
	puzzle := r.result.Puzzle
	for _, word := range puzzle.Goal {
		switch {
		case word.Len() < dictionary.MaxLength:
		case r.result.Revealed || r.result.Has(word):
			return parts.MagnetRow(look, "The nine-letter word is "+word.String(), word, word.Len(), puzzle.Key)
		default:
			slot = parts.MagnetRow(look, "The nine-letter word is still hidden", puzzle.Letters, 0, 0)
		}
	}
	return slot
}

func (r rackReport) shareText(system *stage.System) string {
	title, link := shareTitle(r.header), ""
	if code := challenge.Code(r.header.Puzzle); code != "" {
		title, link = title+" "+code, system.ChallengeLink(code)
	}
	marks := strings.Repeat("★", r.result.Stars) + strings.Repeat("☆", game.MaxStars-r.result.Stars)
	if r.crowned {
		marks += " 👑"
	}
	points := phrase.Count(r.result.Score, "point")
	return fmt.Sprintf("%s\n%s %s\n%s in %s%s", title, marks, points, r.progress(), phrase.Clock(r.result.Time), link)
}
