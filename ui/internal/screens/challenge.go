package screens

import (
	"maps"
	"slices"

	player "wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/view"
)

func challenge(m *menu.Menu) view.Model {
	summary := m.Player.Summary()
	played := slices.DeleteFunc(slices.Sorted(maps.Keys(summary)), func(id puzzles.ID) bool {
		return id.Mode() != puzzles.Challenge || summary[id].Ranked.Puzzle.ID == ""
	})
	return view.Model{"played": view.ListOf(played, func(id puzzles.ID) view.Model {
		result, code := summary[id].Ranked, ""
		if id != "" {
			code = player.Code(result.Puzzle.Letters, result.Puzzle.Key)
		}
		return view.Model{
			"code":     view.Text(code),
			"progress": view.Text(progressText(result)),
			"stars":    starRow(m, summary[id]),
			"play":     play(m, id),
		}
	})}
}
