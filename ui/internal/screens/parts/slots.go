package parts

import (
	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/ui/internal/art"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

// StarsText is what a screen reader says of stars and a crown.
func StarsText(stars int, crown bool) string {
	if crown {
		return phrase.Count(stars, "star") + " and a crown"
	}
	return phrase.Count(stars, "star")
}

// StarRow shows the stars won out of three, or the crown that beats them.
func StarRow(look *theme.Look, standing profile.Standing) view.Slot {
	crown, stars := standing.Ranked.Crown(), standing.Stars
	return view.Slot{Label: StarsText(stars, crown), Draw: func(c canvas.Canvas, r geom.Rect) {
		side := min(r.H, r.W/float64(game.MaxStars))
		for i := range game.MaxStars {
			centre := r.Centre().Add(geom.Pt(float64(i-1)*side, 0))
			if crown && i == 1 {
				art.Icons["crown"].Draw(c, look.Palette, geom.Around(centre, 1.1*side, 1.1*side), canvas.Colour{})
			} else {
				art.Star(c, look.Palette, centre, side/2, i < stars)
			}
		}
	}}
}

// MagnetRow shows a word in magnets, of which only the first so many have their letters.
func MagnetRow(look *theme.Look, label string, word dictionary.Word, shown int, key byte) view.Slot {
	return view.Slot{Label: label, Draw: func(c canvas.Canvas, r geom.Rect) {
		art.Word(c, look.Palette, r, word, shown, key)
	}}
}
