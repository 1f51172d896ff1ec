// Package menu makes scenes of markup views. It pairs each view with the
// controller that is bound to its route, if any, and swaps views in as
// their files change.
package menu

import (
	"fmt"
	"maps"
	"slices"

	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

// A Catalogue holds the last good version of the theme and of each view.
type Catalogue struct {
	stage       *stage.Stage
	controllers Controllers

	theme    *theme.Theme
	views    map[string]compiled
	mistakes []error
}

// NewCatalogue registers the views of a library that tests have checked. Every
// route must then have a scene.
func NewCatalogue(s *stage.Stage, controllers Controllers, trusted Library) (*Catalogue, error) {
	if len(trusted.mistakes) > 0 {
		return nil, trusted.mistakes[0]
	}
	c := &Catalogue{stage: s, controllers: controllers, theme: trusted.theme, views: map[string]compiled{}}
	for name, v := range trusted.views {
		c.install(name, v)
	}
	for _, r := range route.All() {
		if !s.Scenes.Registered(r) {
			return nil, fmt.Errorf("the route %q has no view", r)
		}
	}
	return c, nil
}

func (c *Catalogue) install(name string, v compiled) {
	c.views[name] = v
	c.stage.Scenes.Register(scene.Named(name), func() scene.Scene { return viewScene{newMenu(c, name)} })
}

func (c *Catalogue) document(name string) *view.Document {
	document, err := c.views[name]()
	if err != nil {
		panic("menu: the program was built with a broken view: " + err.Error())
	}
	return document
}

// Reload takes every view of a library whose names all lead somewhere. For the
// rest the last good version stays, and Mistakes says why.
func (c *Catalogue) Reload(library Library) {
	c.mistakes = library.mistakes
	if library.theme == nil {
		return
	}
	c.theme = library.theme
	for _, name := range slices.Sorted(maps.Keys(library.views)) {
		document, err := library.views[name]()
		if err == nil {
			err = document.Check(newMenu(c, name).model(), menus{c, library})
		}
		if err != nil {
			c.mistakes = append(c.mistakes, err)
		} else {
			c.install(name, library.views[name])
		}
	}
}

// Theme returns the last good theme.
func (c *Catalogue) Theme() *theme.Theme { return c.theme }

// Mistakes returns what was wrong at the last Reload.
func (c *Catalogue) Mistakes() []error { return c.mistakes }

// Audit returns what is wrong with the layout of the views that are open.
func (c *Catalogue) Audit() (faults []error) {
	for _, open := range c.stage.Scenes.All() {
		if m, ok := open.(viewScene); ok {
			m.refreshIfStale()
			faults = append(faults, m.view.Audit(m.fridge.Enamel)...)
		}
	}
	return faults
}

// menus knows the scenes that there will be once a library is taken.
type menus struct {
	catalogue *Catalogue
	library   Library
}

func (m menus) Exists(name string) bool {
	return m.catalogue.stage.Scenes.Registered(scene.Named(name)) || m.library.views[name] != nil
}

func (m menus) Accepts(name, event string) bool {
	if events, ok := m.catalogue.controllers.Events[scene.Named(name)]; ok {
		return slices.Contains(events, scene.Event(event))
	}
	_, isAction := newMenu(m.catalogue, name).model()[event].(view.Action)
	return isAction || scene.Event(event) == scene.Pause || scene.Event(event) == scene.Resume
}
