package screens

import (
	"fmt"
	"strings"

	"wooords/game"
	player "wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/phrase"
)

// shareText tells how a round went without giving away any word.
func shareText(m *menu.Menu) string {
	p := m.Player
	result, id := p.Result(), p.Header().Puzzle
	title, points := "Wooords · "+puzzleTitle(p), phrase.Count(result.Score, "point")
	if p.InJam() {
		return fmt.Sprintf("%s\n%s · %s · %s", title, points, phrase.Count(len(result.Finds), "word"), phrase.Count(result.RacksWon, "rack"))
	}
	link := ""
	if id.Mode() == puzzles.Challenge {
		code := player.Code(result.Puzzle.Letters, result.Puzzle.Key)
		title, link = title+" "+code, challengeLink(m, code)
	}
	marks := strings.Repeat("★", result.Stars) + strings.Repeat("☆", game.MaxStars-result.Stars)
	if result.Crown() {
		marks += " 👑"
	}
	return fmt.Sprintf("%s\n%s %s\n%s in %s%s", title, marks, points, progressText(result), phrase.Clock(result.Time), link)
}
