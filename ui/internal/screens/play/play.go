// Package play has the screens round a puzzle: the controls, the hints, the words and the results.
package play

import (
	"wooords/ui/internal/menu"
	"wooords/ui/internal/route"
	"wooords/ui/internal/screens/social"
	"wooords/ui/internal/stage"
)

// Bindings returns the area's controllers, each with what it needs.
func Bindings(s *stage.Stage) []menu.Binding {
	gauges := gauges{player: s.Player, look: s.Look}
	return []menu.Binding{
		menu.BindWith(route.HUD, &hud{player: s.Player, look: s.Look, scenes: s.Scenes, table: s.Table, feedback: s.Feedback, gauges: gauges}),
		menu.Bind(route.Tutorial, &tutorial{player: s.Player, table: s.Table, launcher: s.Launcher, gauges: gauges}),
		menu.Bind(route.Hints, &hints{s.Player, s.Look, s.Scenes, s.Feedback}),
		menu.Bind(route.Words, &words{player: s.Player, scenes: s.Scenes, table: s.Table}),
		menu.BindWith(route.Definition, &definition{system: s.System}),
		menu.BindWith(route.Results, &results{
			player: s.Player, look: s.Look, scenes: s.Scenes, launcher: s.Launcher, system: s.System,
			standing: social.NewStanding(s.Player, s.Online),
		}),
		menu.Bind(route.ConfirmReveal, &confirmReveal{s.Player}),
		menu.Bind(route.Jam, &jam{s.Player, s.Launcher}),
	}
}
