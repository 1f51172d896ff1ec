package parts

import (
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/view"
)

// NoStreak is the [Streak] of a player with none to count or to save.
const NoStreak view.Text = "Start a streak"

// Streak words the player's streak, which may be of no days.
func Streak(player *session.Player) view.Text {
	switch days := player.Summary().Streak(player.Today()); {
	case days > 0:
		return Number(days) + "-day streak"
	case canBeSaved(player):
		return "Streak at risk"
	}
	return NoStreak
}

// canBeSaved reports whether a star in yesterday's daily would mend a streak that broke there.
func canBeSaved(player *session.Player) bool {
	yesterday := player.Today() - 1
	return player.Summary().Streak(yesterday) > 0 && player.AwaitsStar(puzzles.DailyID(yesterday))
}

// Stake says what a star in a puzzle would do for the streak, as in "keeps your streak", or is "" for nothing.
func Stake(player *session.Player, id puzzles.ID) view.Text {
	switch today := player.Today(); {
	case !player.AwaitsStar(id) || id.Date() < today-1:
		return ""
	case id.Date() < today && canBeSaved(player):
		return "saves your streak"
	case player.Summary().Streak(today) == 0:
		return "starts a streak"
	case id.Date() < today:
		return "adds to your streak"
	}
	return "keeps your streak"
}
