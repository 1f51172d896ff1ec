package scene

import (
	"fmt"
	"iter"
	"slices"
	"time"

	"wooords/internal/platform"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/input"
)

// Transition is how long a scene takes to enter or leave.
const Transition = 200 * time.Millisecond

// A Stack holds the open scenes, at most one of each route. Scenes may open and
// close scenes from any of their methods. Its zero value is ready to use.
type Stack struct {
	makers map[Route]func() Scene
	// entries is replaced rather than changed, so that loops over it stay sound.
	entries []*entry
	changes int
	// cancelling stops a scene that opens another on Cancel from doing so for ever.
	cancelling bool
}

type entry struct {
	route  Route
	scene  Scene
	status Status
	pauses int
}

func (e *entry) open() bool { return e.status.Phase != Leaving }

// Register makes a scene available under a route.
func (s *Stack) Register(route Route, maker func() Scene) {
	if s.makers == nil {
		s.makers = map[Route]func() Scene{}
	}
	s.makers[route] = maker
}

// Registered reports whether a route can be opened.
func (s *Stack) Registered(route Route) bool { return s.makers[route] != nil }

// Open puts a scene on top. If it is already open, what is above it closes instead.
func (s *Stack) Open(route Route) { s.Follow(Link{Route: route}) }

// Follow is [Stack.Open] for a scene that takes an argument. A route that is not
// registered is a fault in the program, and panics.
func (s *Stack) Follow(link Link) {
	switch {
	case !s.Registered(link.Route):
		panic(fmt.Sprintf("scene: there is no route %q", link.Route))
	case s.IsOpen(link.Route):
		s.closeAbove(link.Route)
	default:
		s.push(link.Route, Status{Phase: Entering}, Arrival{Argument: link.Argument})
	}
}

// Restore puts a saved scene on top with no transition. A route that is not
// registered is passed over, since another release may have saved it.
func (s *Stack) Restore(route Route, saved []byte) {
	if s.Registered(route) && !s.IsOpen(route) {
		s.push(route, Status{Phase: Active, Presence: 1}, Arrival{Saved: saved})
	}
}

func (s *Stack) push(route Route, status Status, arrival Arrival) {
	// The new scene may claim the release that a scene below is waiting for.
	s.Cancel()
	if s.IsOpen(route) {
		return // a scene answered the Cancel by opening it
	}
	e := &entry{route: route, scene: s.makers[route](), status: status}
	s.entries = append(slices.Clip(s.entries), e)
	s.changes++
	e.scene.Enter(arrival)
}

// Close starts a scene leaving, if it is open.
func (s *Stack) Close(route Route) {
	if e := s.find(route); e != nil {
		e.status.Phase = Leaving
		s.changes++
		e.scene.Leave()
	}
}

func (s *Stack) closeAbove(route Route) {
	// The list is made first, since a scene that leaves may close that one too.
	above := s.entries[slices.Index(s.entries, s.find(route))+1:]
	for _, e := range slices.Backward(above) {
		if e.open() {
			s.Close(e.route)
		}
	}
}

// CloseFrom closes a scene and everything above it.
func (s *Stack) CloseFrom(route Route) {
	if s.IsOpen(route) {
		s.closeAbove(route)
		s.Close(route)
	}
}

// IsOpen reports whether a scene is entering or active.
func (s *Stack) IsOpen(route Route) bool { return s.find(route) != nil }

func (s *Stack) find(route Route) *entry {
	for _, e := range s.entries {
		if e.route == route && e.open() {
			return e
		}
	}
	return nil
}

// Send gives an event to a scene, if it is open.
func (s *Stack) Send(event Event, route Route) {
	e := s.find(route)
	if e == nil {
		return
	}
	switch event {
	case Pause:
		e.pauses++
	case Resume:
		e.pauses = max(0, e.pauses-1)
	}
	e.status.Paused = e.pauses > 0
	e.scene.Receive(event)
}

// Handle offers an event to the open scenes from the top, until one claims it.
func (s *Stack) Handle(event input.Event) {
	for _, e := range slices.Backward(s.entries) {
		if e.open() && e.scene.Handle(event) {
			return
		}
	}
}

// Cancel tells every scene to give up its gestures.
func (s *Stack) Cancel() {
	if s.cancelling {
		return
	}
	s.cancelling = true
	defer func() { s.cancelling = false }()
	for _, e := range s.entries {
		e.scene.Handle(input.Event{Kind: input.Cancel})
	}
}

// Update moves the transitions and the scenes on, and reports whether a
// transition was under way.
func (s *Stack) Update(t Time) (moved bool) {
	moved = s.moveTransitions(t.Seconds() / Transition.Seconds())
	// From the top, so that a scene finds the room that those above have left it.
	hidden := false
	for _, e := range slices.Backward(s.entries) {
		e.status.Hidden = hidden
		if e.status.Paused {
			e.scene.Update(Time{}, e.status)
		} else {
			e.scene.Update(t, e.status)
		}
		hidden = hidden || e.status.Phase == Active && e.scene.Opaque()
	}
	return moved
}

func (s *Stack) moveTransitions(share float64) (moved bool) {
	gone := func(e *entry) bool { return !e.open() && e.status.Presence == 0 }
	for _, e := range s.entries {
		switch e.status.Phase {
		case Entering:
			e.status.Presence = min(1, e.status.Presence+share)
			if e.status.Presence == 1 {
				e.status.Phase = Active
			}
		case Leaving:
			e.status.Presence = max(0, e.status.Presence-share)
		case Active:
			continue
		}
		moved = true
	}
	if slices.ContainsFunc(s.entries, gone) {
		s.entries = slices.DeleteFunc(slices.Clone(s.entries), gone)
	}
	return moved
}

// Draw draws the scenes that can be seen, from the bottom.
func (s *Stack) Draw(c canvas.Canvas) {
	for _, e := range s.entries {
		if !e.status.Hidden {
			e.scene.Draw(c, e.status)
		}
	}
}

// All yields the open scenes and their routes, from the bottom.
func (s *Stack) All() iter.Seq2[Route, Scene] {
	return func(yield func(Route, Scene) bool) {
		for _, e := range s.entries {
			if e.open() && !yield(e.route, e.scene) {
				return
			}
		}
	}
}

// Describe returns the open scenes' names, and what can be reached of them.
func (s *Stack) Describe() (screen platform.Screen) {
	for route, scene := range s.All() {
		screen.Scenes, screen.Elements = append(screen.Scenes, route.String()), scene.Describe(screen.Elements)
	}
	return screen
}

// Top returns the route of the highest open scene, or the zero route.
func (s *Stack) Top() Route {
	for _, e := range slices.Backward(s.entries) {
		if e.open() {
			return e.route
		}
	}
	return Route{}
}

// Changes counts the times that a scene has opened or closed.
func (s *Stack) Changes() int { return s.changes }
