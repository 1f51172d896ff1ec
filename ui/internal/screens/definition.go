package screens

import (
	"wooords/dictionary"
	"wooords/internal/words/definitions"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/view"
)

// definition's topic is the word.
type definition struct {
	*menu.Menu
	word     dictionary.Word
	senses   []definitions.Sense
	lookedUp bool
}

func newDefinition(m *menu.Menu) menu.Controller { return &definition{Menu: m} }

func (d *definition) Load(bool) {
	d.word, _ = dictionary.ParseWord(d.Topic)
	word, book := d.word, d.Definitions
	d.Errands.Go(func() func() {
		senses, _ := book().Lookup(word)
		return func() {
			d.senses, d.lookedUp = senses, true
			d.Refresh()
		}
	})
}

func (d *definition) Model() view.Model {
	return view.Model{
		"unknown": view.Flag(d.lookedUp && len(d.senses) == 0),
		"look-up": view.Action(d.openLink),
		"senses": view.ListOf(d.senses, func(sense definitions.Sense) view.Model {
			heading := sense.Part
			if sense.Stem != d.Topic {
				heading += " · from " + sense.Stem
			}
			return view.Model{"heading": view.Text(heading), "meaning": view.Text(sense.Text)}
		}),
	}
}

func (d *definition) openLink() {
	host, link := d.Host, definitions.Link(d.word)
	d.Errands.Go(func() func() {
		if err := host.OpenLink(link); err != nil {
			return func() { d.Toast(phrase.Error(err)) }
		}
		return nil
	})
}
