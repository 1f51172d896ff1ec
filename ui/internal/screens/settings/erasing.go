package settings

import (
	"wooords/ui/internal/menu"
	"wooords/ui/internal/view"
)

// erasing cannot be left until its argument says why nothing was erased.
type erasing struct{ menu.ScreenOf[string] }

// Load knows that a fresh start would have erased this scene with the rest.
func (e *erasing) Load(restored bool) {
	if restored && e.Arg == "" {
		e.Arg = "Start afresh was interrupted, so nothing was erased."
	}
}

func (e *erasing) Model() view.Model {
	return view.Model{
		"failure": view.Text(e.Arg),
		"dismiss": view.Action(func() {
			if e.Arg != "" {
				e.Close()
			}
		}),
	}
}
