// Package screens has a controller for each view that needs one, in a package for
// each area of the game. Most files there are named after a file in assets/views.
package screens

import (
	"slices"

	"wooords/ui/internal/door"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/screens/lobby"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/screens/play"
	"wooords/ui/internal/screens/progress"
	"wooords/ui/internal/screens/settings"
	"wooords/ui/internal/screens/social"
	"wooords/ui/internal/stage"
)

// Controllers returns every controller, bound to its route.
func Controllers(s *stage.Stage) menu.Controllers {
	return menu.Controllers{
		Bindings: slices.Concat(play.Bindings(s), progress.Bindings(s), social.Bindings(s), settings.Bindings(s), lobby.Bindings(s)),
		Common:   common{s.Player, s.Online, s.Look, s.Table, s.Launcher, s.Reminder, parts.NewSouvenirs(s)},
		Events:   map[scene.Route][]scene.Event{route.Door: door.Events},
	}
}
