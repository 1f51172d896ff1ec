package menu

import (
	"cmp"
	"maps"

	"wooords/puzzles"
	"wooords/ui/internal/art"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/markup"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// A Menu is one open view, as its controller is handed it.
type Menu struct {
	stage      *stage.Stage
	catalogue  *Catalogue
	route      scene.Route
	argument   argument
	controller Controller
	view       *view.View
	status     scene.Status
	built      basis
	fridge     art.Fridge
	// inPlay is set for a view above the magnets, which keeps to their door.
	inPlay bool
	// needsHistory is set for every view but those that serve the open round alone.
	needsHistory bool
	// onClose is that script as it was when the view opened, so that editing the
	// file cannot leave a scene paused for good.
	onClose markup.Script
}

// A basis is everything that a built view depends on, besides its controller.
type basis struct {
	document *view.Document
	revision int
	online   int
	// changes catches up with the play clock, which moves no revision, as a scene above closes.
	changes   int
	safe      geom.Rect
	textScale float64
	door      string
}

func newMenu(c *Catalogue, name string) *Menu {
	m := &Menu{stage: c.stage, catalogue: c, route: scene.Named(name), argument: noArgument}
	for _, binding := range c.controllers.Bindings {
		if binding.route == m.route {
			binding.attach(m)
		}
	}
	m.view = view.New(viewScene{m}, m.stage.Look)
	return m
}

func (m *Menu) model() view.Model {
	model := m.catalogue.controllers.Common.Model()
	model["topic"] = view.Text(m.argument.get()) // for the views of the first release
	if m.controller != nil {
		maps.Copy(model, m.controller.Model())
	}
	return model
}

func (m *Menu) basis() basis {
	s := m.stage
	return basis{m.catalogue.document(m.route.String()), s.Player.Revision(), s.Online.Revision(), s.Scenes.Changes(), s.Look.Safe, s.Look.TextScale, s.Look.Door}
}

// Refresh builds the view again from a new model.
func (m *Menu) Refresh() {
	if m.Closed() {
		return // it fades out as it was
	}
	m.built = m.basis()
	m.view.Build(m.built.document, m.model())
	m.placeOnFridge()
	m.Redraw()
}

func (m *Menu) placeOnFridge() {
	look, door := m.stage.Look, m.view.Door()
	if m.inPlay {
		door = cmp.Or(door, puzzles.PackOf(m.stage.Player.Header().Puzzle.OpensWith()).Name)
	}
	m.fridge = art.Fridge{Enamel: m.catalogue.theme.Door(cmp.Or(door, look.Door)), Seam: m.view.Seam()}
	if m.built.document.Kind == view.Layer {
		m.stage.Table.Fridge = m.fridge
	}
}

func (m *Menu) refreshIfStale() {
	if m.built != m.basis() {
		m.Refresh()
	}
}

// bare reports whether only the door is to be shown, since a view without the history would look like a wiped save.
func (m *Menu) bare() bool { return m.needsHistory && !m.stage.Player.Loaded() }

// Fridge returns how the doors look behind this view.
func (m *Menu) Fridge() art.Fridge { return m.fridge }

// OnTop reports whether no scene is open above this view.
func (m *Menu) OnTop() bool { return m.stage.Scenes.Top() == m.route }

// Closed reports whether this view has been closed, as it may be before a job's answer.
func (m *Menu) Closed() bool { return m.status.Phase == scene.Leaving }

// Close closes this view.
func (m *Menu) Close() {
	if !m.Closed() { // or a late answer would close its successor
		m.stage.Scenes.Close(m.route)
	}
}

// Redraw asks for this frame to be drawn, and for another to follow.
func (m *Menu) Redraw() { m.stage.Wants.Redraw = true }

// SaveSoon asks for a save, after a change of argument that no input caused.
func (m *Menu) SaveSoon() { m.stage.Wants.Save = true }

// ShowSelected scrolls each list to the button that is selected in it.
func (m *Menu) ShowSelected() { m.view.ShowSelected() }

// ScrollToTop scrolls every list back to its start.
func (m *Menu) ScrollToTop() { m.view.ScrollToTop() }
