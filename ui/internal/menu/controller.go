package menu

import (
	"reflect"

	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/view"
)

// A Controller gives a view its data and acts on its events. Model must work
// in any state, even with no round open, since names are checked against it.
type Controller interface {
	Model() view.Model
}

// A Loader is a controller with work to do when its view opens, before onload.
type Loader interface {
	Load(restored bool)
}

// An Updater is a controller that follows time.
type Updater interface {
	Update(t scene.Time, status scene.Status)
}

// A Screen is embedded by a controller that acts on its own view.
type Screen struct{ *Menu }

func (s *Screen) attach(m *Menu) { s.Menu = m }

// A ScreenOf is a [Screen] whose route takes an argument.
type ScreenOf[Arg any] struct {
	Screen
	// Arg is set before Load. The controller may change it, and it is saved with the scene.
	Arg Arg
}

// ArgPointer is how [BindWith] reaches Arg.
func (s *ScreenOf[Arg]) ArgPointer() *Arg { return &s.Arg }

// A Binding gives a route its controller.
type Binding struct {
	route  scene.Route
	attach func(*Menu)
}

// Bind has a copy of a controller, which must be a pointer to a struct, serve each opening of a route.
func Bind(r scene.Route, prototype Controller) Binding {
	// Not by a type parameter: a copy of this code for each controller would swell the browser's download.
	original := reflect.ValueOf(prototype).Elem()
	return Binding{r, func(m *Menu) {
		fresh := reflect.New(original.Type())
		fresh.Elem().Set(original)
		m.controller = fresh.Interface().(Controller)
		if screen, ok := m.controller.(interface{ attach(*Menu) }); ok {
			screen.attach(m)
		}
	}}
}

// A ControllerOf is a controller that embeds a [ScreenOf].
type ControllerOf[Arg any] interface {
	Controller
	ArgPointer() *Arg
}

// BindWith is [Bind] for a route that takes an argument.
func BindWith[Arg any](r route.With[Arg], prototype ControllerOf[Arg]) Binding {
	plain := Bind(r.Route, prototype)
	return Binding{r.Route, func(m *Menu) {
		plain.attach(m)
		arg := m.controller.(ControllerOf[Arg]).ArgPointer()
		m.argument = argument{func() string { return r.To(*arg).Argument }, func(text string) { *arg = r.Read(text) }}
	}}
}

// An argument is a controller's, as text.
type argument struct {
	get func() string
	set func(string)
}

var noArgument = argument{func() string { return "" }, func(string) {}}

// Controllers says how views get their data.
type Controllers struct {
	Bindings []Binding
	// Common gives what every view may name. It is the whole model of a view with no binding.
	Common Controller
	// Events lists what each scene that is not a view can be sent.
	Events map[scene.Route][]scene.Event
}
