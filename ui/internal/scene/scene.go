// Package scene is the stack of things on screen. Scenes are registered by
// route and speak to each other only through events.
package scene

import (
	"wooords/internal/platform"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/input"
)

// An Event is a message from one scene to another.
type Event string

// Events that the stack acts on itself before passing them to the scene. They
// nest: a scene runs again when each Pause has had its Resume.
const (
	Pause  Event = "pause"
	Resume Event = "resume"
)

// A Scene is one layer of the screen.
type Scene interface {
	// Enter is called once the scene is on the stack.
	Enter(Arrival)
	// Leave is called when the scene starts to leave.
	Leave()
	// Handle reports whether the scene claims the event, so that no scene below sees it.
	Handle(event input.Event) (claimed bool)
	// Receive takes an event from another scene.
	Receive(Event)
	Update(t Time, status Status)
	Draw(c canvas.Canvas, status Status)
	// Opaque reports whether the scene, once active, hides everything below it.
	Opaque() bool
	// Describe returns what a screen reader can reach, given what it could below this scene.
	Describe(below []platform.Element) []platform.Element
	// Save returns the scene's state as MessagePack.
	Save() []byte
}

// Phase is where a scene is in its life.
type Phase uint8

// The phases, in order.
const (
	Entering Phase = iota
	Active
	Leaving
)

// Status is what the stack knows about a scene.
type Status struct {
	Phase Phase
	// Presence rises from 0 to 1 while entering, and falls again while leaving.
	Presence float64
	Paused   bool
	// Hidden is set while an opaque scene covers this one.
	Hidden bool
}
