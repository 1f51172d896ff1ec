package play

import (
	"cmp"
	"fmt"
	"slices"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/session"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// words lists what has been found. In timed play the clock runs on, and is shown.
type words struct {
	menu.Screen
	player *session.Player
	scenes *scene.Stack
	table  *stage.Table

	clock   clockFace
	covered bool
}

func (w *words) Update(scene.Time, scene.Status) {
	if !w.player.Mode().Timed() {
		return
	}
	if clock, covered := countdown(w.player.Round()), w.table.Covers(w.player); clock != w.clock || covered != w.covered {
		w.clock, w.covered = clock, covered
		w.Refresh()
	}
}

func (w *words) Model() view.Model {
	finds, covered := w.player.Result().Finds, w.table.Covers(w.player)
	if covered {
		finds = nil
	}
	return view.Model{
		"progress": view.Text(reportOf(w.player).progress()),
		"clock":    view.Text(w.clock.String()),
		"covered":  view.Flag(covered),
		"found":    wordList(w.scenes, finds, nil),
	}
}

type wordRow struct {
	Word, Points, FoundBy view.Text
	Bonus, Hinted         view.Flag
	Define                view.Action
}

// wordList lists words alphabetically, each leading to its definition. Shares
// has the share of players who found each, where that is known.
func wordList(scenes *scene.Stack, finds []game.Find, shares map[string]float64) view.List[wordRow] {
	finds = slices.SortedStableFunc(slices.Values(finds), func(a, b game.Find) int { return cmp.Compare(a.Word, b.Word) })
	return view.ListOf(finds, func(find game.Find) wordRow {
		row := wordRow{
			Word:   view.Text(find.Word.String()),
			Points: parts.Number(find.Points),
			Bonus:  find.Tier != dictionary.Goal,
			Hinted: view.Flag(find.Hinted),
			Define: func() { scenes.Follow(route.Definition.To(find.Word)) },
		}
		if found, known := shares[find.Word.String()]; known {
			row.FoundBy = view.Text(fmt.Sprintf("%.0f%%", max(1, 100*found)))
		}
		return row
	})
}
