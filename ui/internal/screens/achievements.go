package screens

import (
	player "wooords/internal/session"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/view"
)

func achievements(m *menu.Menu) view.Model {
	all, earned := m.Player.Stats().Achievements(), 0
	for _, a := range all {
		if a.Earned() {
			earned++
		}
	}
	return view.Model{
		"earned-count": number(earned),
		"count":        number(len(all)),
		"achievements": view.ListOf(all, func(a player.Achievement) view.Model {
			return view.Model{
				"name":     view.Text(a.Name),
				"task":     view.Text(a.Task),
				"earned":   view.Flag(a.Earned()),
				"have":     number(min(a.Have, a.Need)),
				"need":     number(a.Need),
				"progress": view.Share(float64(a.Have) / float64(max(1, a.Need))),
			}
		}),
	}
}
