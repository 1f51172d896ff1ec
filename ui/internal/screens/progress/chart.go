package progress

import (
	"strings"

	"wooords/ui/internal/canvas"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

type bar struct {
	name, text string
	value      int
}

func newBar(name string, value int) bar { return bar{name, phrase.Number(value), value} }

// chart draws bars with their names below and their values above.
func chart(look *theme.Look, bars []bar, fill theme.Role) view.Slot {
	tallest, spoken := 1, make([]string, len(bars))
	for i, b := range bars {
		tallest, spoken[i] = max(tallest, b.value), b.name+": "+b.text
	}
	return view.Slot{Label: strings.Join(spoken, ", "), Draw: func(c canvas.Canvas, r geom.Rect) {
		const stub, widest = 4, 44
		p, width := look.Palette, r.W/float64(len(bars))
		font := look.Font(13, false)
		font.Size = min(font.Size, width/2.6)
		line := font.LineHeight() + 2
		for i, b := range bars {
			foot := geom.Pt(r.X+width*(float64(i)+0.5), r.Bottom()-line)
			height := stub + (r.H-2*line-stub)*float64(b.value)/float64(tallest)
			colour := p[fill]
			if b.value == 0 {
				colour = p[theme.Track]
			}
			c.ShadedBox(geom.Around(foot.Sub(geom.Pt(0, height/2)), min(widest, 0.7*width), height), 6, colour.Mixed(canvas.White, 0.12), colour)
			c.Text(b.name, foot.Add(geom.Pt(0, line/2+2)), canvas.Centre, font, p[theme.Muted])
			c.Text(b.text, foot.Sub(geom.Pt(0, height+line/2)), canvas.Centre, canvas.Font{Size: font.Size, Bold: true}, p[theme.Ink])
		}
	}}
}
