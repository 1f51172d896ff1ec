package stage

import (
	"wooords/internal/platform"
	"wooords/internal/session"
	"wooords/ui/internal/phrase"
)

// Feedback tells the player what has happened, by sight, sound, touch and speech.
type Feedback struct {
	Toasts Toasts
	// Warning is on screen for as long as it is not "", in a strip that the views leave clear.
	Warning string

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

// Warn shows what is wrong until it is called with nil.
func (f *Feedback) Warn(err error) {
	f.Warning, f.wants.Redraw = "", true
	if err != nil {
		f.Warning = phrase.Error(err)
		f.Announce(f.Warning)
	}
}
