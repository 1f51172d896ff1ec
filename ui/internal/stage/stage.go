// Package stage is what every scene is handed: the player, the look, and the
// ways to reach the world outside the scene.
package stage

import (
	"wooords/internal/jobs"
	"wooords/internal/platform"
	player "wooords/internal/session"
	"wooords/internal/words/definitions"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/online"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/theme"
)

// A Stage belongs to the game goroutine.
type Stage struct {
	Scenes scene.Stack
	Player *player.Player
	Look   theme.Look
	Host   platform.Host
	// Definitions may be slow, and may return nil.
	Definitions func() *definitions.Book
	// Errands is for slow work other than saving.
	Errands *jobs.Lane
	Online  *online.Service
	// Site is the address that challenge links lead to, or "".
	Site   string
	Toasts Toasts

	// Door is the room that the layer above the magnets leaves for them, and
	// Guide a word that it wants the player led to, or "".
	Door  geom.Rect
	Guide string
	// Away is set while the play clock must wait for the player to come back.
	Away bool
	// Thinking is set once there has been no input for a few seconds.
	Thinking bool

	Wants Wants
}

// Wants is what scenes have asked of the loop. The loop clears each as it acts on it.
type Wants struct {
	// Redraw asks for this frame to be drawn, and for another to follow.
	Redraw bool
	// Save asks for a save within the second, and SaveNow for one in this frame.
	Save, SaveNow bool
	// Erase asks for everything stored to be forgotten.
	Erase bool
	// Sounds names the effects to start in this frame.
	Sounds []string
}

// Toast shows a message for a while, over every scene, and announces it.
func (s *Stage) Toast(message string) {
	s.Toasts.add(message)
	s.Host.Announce(message)
	s.Wants.Redraw = true
}
