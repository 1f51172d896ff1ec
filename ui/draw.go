package ui

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/ui/internal/art"
	"wooords/ui/internal/theme"
)

// loadingColour lies between the light and dark doors, since the theme is not known yet.
var loadingColour = color.RGBA{0x8a, 0x96, 0xa1, 0xff}

// Draw implements [ebiten.Game]. It draws only when something has changed, so
// the screen must not be cleared every frame.
func (g *Game) Draw(screen *ebiten.Image) {
	if !g.stale || g.failure != nil {
		return
	}
	defer g.rescue()
	g.stale = false
	if !g.launch.started {
		screen.Fill(loadingColour)
		return
	}
	c, look := g.painter.Begin(screen, g.window.pixelsPerPoint()), g.stage.Look
	g.stage.Scenes.Draw(c)
	g.stage.Feedback.Toasts.Draw(c, look, g.stage.Scenes)
	if warning := g.stage.Feedback.Warning; warning != "" {
		art.Banner(c, look, warning, g.window.warning, theme.Red, theme.OnColour)
	}
	if mistake := g.mistake(); mistake != "" {
		art.Banner(c, look, mistake, art.BannerPlace(look, mistake), theme.Red, theme.OnColour)
	}
	g.painter.End()
}

// mistake returns what is wrong with the views or sounds being edited, or "".
func (g *Game) mistake() string {
	switch mistakes := slices.Concat(g.catalogue.Mistakes(), g.sound.mistakes); len(mistakes) {
	case 0:
		return ""
	case 1:
		return mistakes[0].Error()
	default:
		return fmt.Sprintf("%v\n(and %d more)", mistakes[0], len(mistakes)-1)
	}
}
