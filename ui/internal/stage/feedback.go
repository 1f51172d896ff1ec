package stage

import (
	"wooords/internal/platform"
	"wooords/internal/session"
	"wooords/ui/internal/phrase"
)

// Feedback tells the player what has happened, by sight, sound, touch and speech.
type Feedback struct {
	Toasts Toasts

	host   platform.Host
	player *session.Player
	wants  *Wants
}

// NewFeedback returns feedback that follows a player's settings.
func NewFeedback(host platform.Host, player *session.Player, wants *Wants) *Feedback {
	return &Feedback{host: host, player: player, wants: wants}
}

// Announce says something to a screen reader.
func (f *Feedback) Announce(text string) { f.host.Announce(text) }

// Toast shows a message for a while, over every scene, and announces it.
func (f *Feedback) Toast(message string) {
	f.Toasts.add(message)
	f.Announce(message)
	f.wants.Redraw = true
}

// ToastError is [Feedback.Toast] for something that went wrong.
func (f *Feedback) ToastError(err error) { f.Toast(phrase.Error(err)) }
