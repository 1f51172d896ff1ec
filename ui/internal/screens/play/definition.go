package play

import (
	"wooords/dictionary"
	"wooords/internal/words/definitions"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

type definition struct {
	menu.ScreenOf[dictionary.Word]
	system *stage.System

	senses   []definitions.Sense
	lookedUp bool
}

type senseRow struct{ Heading, Meaning view.Text }

func (d *definition) Load(bool) {
	d.system.Define(d.Arg, func(senses []definitions.Sense) {
		d.senses, d.lookedUp = senses, true
		d.Refresh()
	})
}

func (d *definition) Model() view.Model {
	word := d.Arg.String()
	return view.Model{
		"word":    view.Text(word),
		"unknown": view.Flag(d.lookedUp && len(d.senses) == 0),
		"look-up": view.Action(func() { d.system.OpenLink(definitions.Link(d.Arg)) }),
		"senses": view.ListOf(d.senses, func(sense definitions.Sense) senseRow {
			heading := sense.Part
			if sense.Stem != word {
				heading += " · from " + sense.Stem
			}
			return senseRow{view.Text(heading), view.Text(sense.Text)}
		}),
	}
}
