package menu

//go:generate go tool msgp -io=false -tests=false -unexported

// state is all that is saved of a menu. The rest comes from the player.
type state struct {
	Argument string `msg:"topic"`
	// Offsets has how far each scrolling element is scrolled, by name.
	Offsets map[string]float64 `msg:"offsets"`
}
