package social

import (
	"maps"
	"slices"

	"wooords/internal/rules/challenge"
	"wooords/internal/rules/mode"
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

// challenges lists those that have been played or shared.
type challenges struct {
	player   *session.Player
	look     *theme.Look
	launcher *stage.Launcher
}

type challengeRow struct {
	Code, Progress view.Text
	Stars          view.Slot
	Play           view.Action
}

func (c challenges) Model() view.Model {
	summary := c.player.Summary()
	played := slices.DeleteFunc(slices.Sorted(maps.Keys(summary)), func(id puzzles.ID) bool {
		return !mode.Of(id).Homemade || summary[id].Ranked.Puzzle.ID == ""
	})
	return view.Model{"played": view.ListOf(played, func(id puzzles.ID) challengeRow {
		return challengeRow{
			Code:     view.Text(challenge.Code(id)),
			Progress: view.Text(parts.ProgressText(summary[id].Ranked)),
			Stars:    parts.StarRow(c.look, summary[id]),
			Play:     parts.Play(c.launcher, id),
		}
	})}
}
