package play

import (
	"fmt"
	"slices"
	"strings"

	"wooords/game"
	"wooords/internal/session"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

// dealtReport is of a game of one rack after another, which goes by its score.
type dealtReport struct {
	player *session.Player
	result game.Result
}

func (r dealtReport) words() string { return phrase.Count(len(r.result.Finds), "word") }

func (r dealtReport) progress() string {
	return fmt.Sprintf("Rack %d · %s in all", r.result.Rack, r.words())
}

func (r dealtReport) counts() []string {
	return []string{r.words(), phrase.Count(r.result.RacksWon, "rack")}
}

func (r dealtReport) verdict() string {
	header := r.player.Header()
	if best, _ := r.player.Best(header.Puzzle); r.result.Score > 0 && best.Seed == header.Seed {
		return "Your best " + phrase.Puzzle(header.Puzzle) + "!"
	}
	return parts.BestText(r.player, header.Puzzle)
}

// showpiece is the best word, since each rack has a nine-letter word of its own.
func (r dealtReport) showpiece(look *theme.Look) view.Slot {
	if len(r.result.Finds) == 0 {
		return view.Slot{}
	}
	best := slices.MaxFunc(r.result.Finds, func(a, b game.Find) int { return a.Points - b.Points }).Word
	return parts.MagnetRow(look, "Your best word was "+best.String(), best, best.Len(), 0)
}

func (r dealtReport) shareText(*stage.System) string {
	counts := append([]string{phrase.Count(r.result.Score, "point")}, r.counts()...)
	return shareTitle(r.player.Header()) + "\n" + strings.Join(counts, " · ")
}
