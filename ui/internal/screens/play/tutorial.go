package play

import (
	"wooords/internal/save"
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// tutorial takes the HUD's place during the lesson. Its step is the number of
// words made, so any word at all moves it on.
type tutorial struct {
	menu.Screen
	player   *session.Player
	table    *stage.Table
	launcher *stage.Launcher
	gauges   gauges
}

func (t *tutorial) Load(bool) { t.gauges.arrive(t.Menu) }

// guideWords are the words that the guide leads to, one for each step.
var guideWords = [...]string{"flow", "flower"}

func (t *tutorial) Update(time scene.Time, _ scene.Status) {
	t.table.Guide = ""
	if made := len(t.player.Result().Finds); made < len(guideWords) {
		t.table.Guide = guideWords[made]
	}
	t.gauges.update(time.Seconds())
}

func (t *tutorial) Model() view.Model {
	made := len(t.player.Result().Finds)
	model := t.gauges.model()
	model["first-word"] = view.Flag(made == 0)
	model["key-letter"] = view.Flag(made == 1)
	model["multiplier"] = view.Flag(made == 2)
	model["done"] = view.Flag(made > 2)
	model["starred"] = view.Flag(false) // the lesson has no results
	model["skip"] = view.Action(func() {
		t.table.Guide = ""
		t.player.Change(func(s *save.Settings) { s.Taught = true })
		t.launcher.Leave()
	})
	model["play"] = parts.Play(t.launcher, puzzles.LevelID(t.player.Summary().NextLevel()))
	return model
}
