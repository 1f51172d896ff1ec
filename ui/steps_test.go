package ui

import (
	"slices"
	"strings"

	"wooords/internal/save"
	"wooords/puzzles"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
)

func (r *rig) expectNoText(text string) {
	r.T.Helper()
	if r.Sees(text) {
		r.T.Errorf("%q is among %q", text, r.Labels())
	}
}

func (r *rig) expectTexts(texts ...string) {
	r.T.Helper()
	for _, text := range texts {
		r.ExpectText(text)
	}
}

func (r *rig) hasHeard(text string) bool {
	return slices.ContainsFunc(r.Report().Announcements, func(heard string) bool { return strings.Contains(heard, text) })
}

func (r *rig) expectRow(want string) {
	r.T.Helper()
	if got := r.game.stage.Table.Row.String(); got != want {
		r.T.Fatalf("the row spells %q, want %q", got, want)
	}
}

func (r *rig) openForm(form scene.Link) {
	r.GoHome()
	r.game.stage.Scenes.Follow(form)
	r.Settle()
}

// open goes to a puzzle from wherever the game is, locked or not.
func (r *rig) open(id puzzles.ID) {
	r.game.stage.Scenes.Open(route.Home)
	r.Settle()
	r.game.stage.Launcher.Play(id)
	r.Settle()
}

func (r *rig) shrinkToSmallest(largeText bool) {
	r.size = geom.Pt(320, 568)
	r.change(func(s *save.Settings) { s.LargeText = largeText })
}
