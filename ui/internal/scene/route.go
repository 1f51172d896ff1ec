package scene

// A Route names a scene. The game's own are declared in package route.
type Route struct{ name string }

// Named returns the route that goes by a name in markup, in the save and to a screen reader.
func Named(name string) Route { return Route{name} }

// String returns the route's name.
func (r Route) String() string { return r.name }

// A Link is a route with what its scene is to be about, as text that can be saved.
type Link struct {
	Route    Route
	Argument string
}

// An Arrival is what a scene starts from.
type Arrival struct {
	// Argument is that of the link that was followed.
	Argument string
	// Saved is what Save last returned, if the scene is being restored.
	Saved []byte
}
