// Package stage has what scenes share, and their ways to reach the world outside.
// Each is handed only the parts that it needs.
package stage

import (
	"math/rand/v2"

	"wooords/internal/session"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/online"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/theme"
)

// A Stage is all the parts, for the loop and for wiring. It belongs to the game goroutine.
type Stage struct {
	Scenes   *scene.Stack
	Player   *session.Player
	Look     *theme.Look
	Online   *online.Service
	Feedback *Feedback
	System   *System
	Launcher *Launcher
	Table    *Table
	Wants    *Wants
	// Random is the source of every chance in the game.
	Random *rand.Rand
}

// A Table is what the door shares with the layer of controls above it.
type Table struct {
	// Room is what that layer leaves for the magnets, and Guide a word that it
	// wants the player led to, or "".
	Room  geom.Rect
	Guide string
	// Away is set while the play clock must wait for the player to come back.
	Away bool
	// Thinking is set once there has been no input for a few seconds.
	Thinking bool
}

// Wants is what scenes have asked of the loop. The loop clears each as it acts on it.
type Wants struct {
	// Redraw asks for this frame to be drawn, and for another to follow.
	Redraw bool
	// Save asks for a save within the second, and SaveNow for one in this frame.
	Save, SaveNow bool
	// Sounds names the effects to start in this frame.
	Sounds []string
}
