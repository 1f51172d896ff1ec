package play

import (
	"cmp"
	"slices"

	"wooords/dictionary"
	"wooords/game"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

// A note is the found words, as many of the latest as fit, in alphabetical columns.
type note struct {
	look     *theme.Look
	table    *stage.Table
	readable func() bool
	finds    []game.Find
	entries  []noteEntry
}

type noteEntry struct {
	text string
	at   geom.Point
	font canvas.Font
	ink  theme.Role
}

func (n *note) slot() view.Slot { return view.Slot{Placed: n.arrange, Draw: n.draw} }

func (n *note) arrange(r geom.Rect) {
	font := n.look.Font(16, false)
	if len(n.finds) == 0 {
		n.entries = []noteEntry{{"Your words go here", geom.Pt(r.X, r.Y+font.LineHeight()/2), font, theme.Muted}}
		return
	}
	lines := max(1, int(r.H/font.LineHeight()))
	columns := max(1, int(r.W/(5.6*font.Size)))
	leftOut := 0
	if len(n.finds) > lines*columns {
		leftOut = len(n.finds) - lines*columns + 1 // the last place tells of them
	}
	shown := slices.Clone(n.finds[leftOut:])
	slices.SortFunc(shown, func(a, b game.Find) int { return cmp.Compare(a.Word, b.Word) })
	// A tall note fills evenly across rather than down its first column.
	lines = min(lines, max(4, (len(n.finds)+columns-1)/columns))
	width := r.W / float64(columns)
	add := func(text string, bold bool, ink theme.Role) {
		i, font := len(n.entries), canvas.Font{Size: font.Size, Bold: bold}
		at := geom.Pt(r.X+width*float64(i/lines), r.Y+font.LineHeight()*(float64(i%lines)+0.5))
		font.Size *= min(1, (width-4)/n.look.Fonts.Width(text, font))
		n.entries = append(n.entries, noteEntry{text, at, font, ink})
	}
	for _, find := range shown {
		if latest := find == n.finds[len(n.finds)-1]; find.Tier == dictionary.Goal {
			add(find.Word.String(), latest, theme.Ink)
		} else {
			add(find.Word.String()+" +", latest, theme.Bonus)
		}
	}
	if leftOut > 0 {
		add(phrase.Number(leftOut)+" more…", false, theme.Muted)
	}
}

func (n *note) draw(c canvas.Canvas, r geom.Rect) {
	p := n.look.Palette
	pin := geom.Pt(r.Centre().X, r.Y-n.look.Font(14, true).LineHeight()-10)
	c.Blur(geom.Around(pin.Add(geom.Pt(0, 2)), 15, 15), 8, 3, p[theme.Shadow].Faded(2))
	c.ShadedBox(geom.Around(pin, 15, 15), 8, p[theme.Red].Mixed(canvas.White, 0.3), p[theme.Red])
	if !n.readable() {
		return
	}
	for _, e := range n.entries {
		c.Text(e.text, e.at, canvas.Start, e.font, p[e.ink])
	}
	n.table.Ribbon.Draw(c, p, r.Centre())
}
