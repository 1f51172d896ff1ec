// Package stage has what scenes share, and their ways to reach the world outside.
// Each is handed only the parts that it needs.
package stage

import (
	"math/rand/v2"

	"wooords/internal/session"
	"wooords/ui/internal/art"
	"wooords/ui/internal/online"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/theme"
)

// A Stage is all the parts, for the loop and for wiring. It belongs to the game goroutine.
type Stage struct {
	Scenes   *scene.Stack
	Player   *session.Player
	Look     *theme.Look
	Backdrop *art.Backdrop
	Online   *online.Service
	Feedback *Feedback
	System   *System
	Meanings *Meanings
	Reminder *Reminder
	Launcher *Launcher
	Moments  *Moments
	Rooms    *Rooms
	Table    *Table
	Wants    *Wants
	// Random is the source of every chance in the game.
	Random *rand.Rand
}

// Wants is what scenes have asked of the loop. The loop clears each as it acts on it.
type Wants struct {
	// Redraw asks for this frame to be drawn, and for another to follow.
	Redraw bool
	// Save asks for a save within the second, and SaveNow for one in this frame.
	Save, SaveNow bool
	// Afresh asks for all progress to be erased.
	Afresh bool
	// Sounds names the effects to start in this frame.
	Sounds []string
}
