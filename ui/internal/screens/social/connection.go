package social

import (
	"context"
	"errors"

	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/ui/internal/online"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// A connection asks things of the server, and tells the player how they went.
type connection struct {
	*online.Service
	feedback *stage.Feedback
}

func (c connection) request(work online.Request, success string) {
	c.Do(work, func(err error) {
		if err != nil {
			c.feedback.ToastError(err)
			return
		}
		c.Sync()
		if success != "" {
			c.feedback.Toast(success)
		}
	})
}

// about returns the action that makes a request about another player.
func (c connection) about(player protocol.PlayerID, do func(*client.Client, context.Context, protocol.PlayerID) error, success string) view.Action {
	return func() {
		c.request(func(ctx context.Context, c *client.Client) error { return do(c, ctx, player) }, success)
	}
}

// whyOffline words the reason for having no board.
func whyOffline(err error) string {
	switch {
	case errors.Is(err, online.ErrNoServer):
		return "No server is set, so there are no boards."
	case errors.Is(err, client.ErrUnreachable):
		return "The server is out of reach. Your words will be sent when it is back."
	case errors.Is(err, protocol.ErrDeleted):
		return "Your account was deleted, so nothing is sent."
	}
	return phrase.Sentence(err)
}
