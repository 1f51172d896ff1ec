package progress

import (
	"fmt"

	"wooords/internal/rules/stats"
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

type levels struct {
	menu.ScreenOf[int]
	player   *session.Player
	look     *theme.Look
	launcher *stage.Launcher
}

type levelRow struct {
	Number, State, Words view.Text
	Stars                view.Slot
	Locked, Current      view.Flag
	Play                 view.Action
}

func (l *levels) Model() view.Model {
	pack, summary := packOf(l.Arg), l.player.Summary()
	current := l.player.CurrentLevel()
	return view.Model{
		"pack": view.Text(pack.Name),
		"levels": view.ListOf(parts.Span(pack.First, pack.Last), func(level int) levelRow {
			id := puzzles.LevelID(level)
			stars := parts.StarRow(l.look, summary[id])
			row := levelRow{
				Number: parts.Number(level), Stars: stars, State: view.Text(stars.Label), Current: level == current, Play: parts.Play(l.launcher, id),
			}
			if ranked := summary[id].Ranked; stats.Begun(ranked) {
				row.Words = view.Text(fmt.Sprintf("%d/%d", ranked.GoalFound, len(ranked.Puzzle.Goal)))
				row.State += view.Text(", " + parts.ProgressText(ranked))
			}
			if !summary.Unlocked(level) {
				row.Locked, row.State = true, "locked"
			}
			return row
		}),
	}
}
