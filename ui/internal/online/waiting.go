package online

import (
	"context"
	"errors"
	"reflect"

	"wooords/net/client"
	"wooords/net/protocol"
)

// An inbox is what a server last said was waiting for the player.
type inbox struct {
	waiting protocol.Waiting
	// stale is set by each sync that succeeds, so nothing is asked without consent or of a server that is down.
	stale bool
	// lacking is set once the server has proved too old to have one.
	lacking bool
}

// Waiting returns the player's invitations and rooms, as last heard.
func (s *Service) Waiting() protocol.Waiting {
	if !s.SignedIn() {
		return protocol.Waiting{}
	}
	return s.link.inbox.waiting
}

// LacksInvitations reports whether the server is known to be too old for them.
func (s *Service) LacksInvitations() bool { return s.link != nil && s.link.inbox.lacking }

// WatchWaiting is called in each frame by a screen that shows [Service.Waiting]. It asks at most once for each sync.
func (s *Service) WatchWaiting() {
	if s.link == nil || !s.link.inbox.stale || s.link.inbox.lacking {
		return
	}
	box := &s.link.inbox
	box.stale = false
	var waiting protocol.Waiting
	s.Do(func(ctx context.Context, c *client.Client) (err error) {
		waiting, err = c.Waiting(ctx)
		return err
	}, func(err error) {
		box.lacking = errors.Is(err, protocol.ErrNotFound)
		if box.lacking || err == nil && !reflect.DeepEqual(waiting, box.waiting) {
			box.waiting = waiting
			s.revision++
		}
	})
}
