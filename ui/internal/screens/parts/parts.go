// Package parts has the wording and the pictures that several areas of the game share.
package parts

import (
	"fmt"
	"time"

	"wooords/game"
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// Number is a count as a view shows it.
func Number(n int) view.Text { return view.Text(phrase.Number(n)) }

// Span returns the whole numbers from first to last.
func Span[N ~int | ~int32](first, last N) []N {
	numbers := make([]N, 0, max(0, last-first+1))
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// Play is the action that opens a puzzle.
func Play(launcher *stage.Launcher, id puzzles.ID) view.Action {
	return func() { launcher.Play(id) }
}

// A Figure is a row of the view's part of that name.
type Figure struct{ Name, Value view.Text }

// Title names a run.
func Title(header game.Header) string {
	if header.Practice {
		return phrase.Puzzle(header.Puzzle) + " · practice"
	}
	return phrase.Puzzle(header.Puzzle)
}

// ProgressText says how many of a rack's words are found.
func ProgressText(result game.Result) string {
	text := fmt.Sprintf("%d of %d words", result.GoalFound, len(result.Puzzle.Goal))
	if result.BonusFound > 0 {
		text += fmt.Sprintf(" · %d bonus", result.BonusFound)
	}
	return text
}

// BestText gives the score to beat in a mode that keeps its best game.
func BestText(player *session.Player, id puzzles.ID) string {
	if _, best := player.Best(id); best > 0 {
		return "Best " + phrase.Number(best)
	}
	return "Beat the clock"
}

// TimeLeft is what remains of the unfinished game of Jam, as its own clock shows it, or "" if there is none.
func TimeLeft(player *session.Player) view.Text {
	if left := player.Unfinished(); left != nil {
		return view.Text(phrase.Clock(Countdown(left)))
	}
	return ""
}

// Countdown is the time left in whole seconds, rounded up so that 0:00 means that time is up.
func Countdown(round *game.Round) time.Duration {
	return (round.TimeLeft() + time.Second - 1).Truncate(time.Second)
}
