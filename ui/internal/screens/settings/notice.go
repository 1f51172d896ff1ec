package settings

import (
	"wooords/ui/internal/menu"
	"wooords/ui/internal/view"
)

type notice struct{ menu.ScreenOf[string] }

func (n *notice) Model() view.Model { return view.Model{"notice": view.Text(n.Arg)} }
