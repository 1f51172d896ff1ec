package client

import (
	"context"

	"wooords/net/protocol"
)

// A pass is a copy of what it takes to sign as the player, so that a room's
// line need not wait for its turn behind a slow request.
type pass struct {
	// secret is nil until the device has an account.
	secret protocol.Secret
	token  token
	// refusal is why the device must send nothing.
	refusal error
	// outdated is closed when there is a newer pass.
	outdated chan struct{}
}

// issuePass is for whoever has the turn.
func (c *Client) issuePass() {
	next := pass{token: c.token, outdated: make(chan struct{})}
	switch o := c.outbox; {
	case o == nil:
	case o.Lost != nil:
		next.refusal = ErrAccountLost
	case o.Deleted:
		next.refusal = c.whyLeft()
	case !c.mayConnect():
		next.refusal = ErrNoConsent
	case o.Welcome.Account.Player != "":
		next.secret = c.secret(o.Rejoins)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	close(c.pass.outdated)
	c.pass = next
}

func (c *Client) latestPass() pass {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.pass
}

// validPass returns a pass with a secret, registering the device if need be.
func (c *Client) validPass(ctx context.Context) (pass, error) {
	for {
		held := c.latestPass()
		if held.secret != nil || held.refusal != nil {
			return held, held.refusal
		}
		if err := c.renewPass(ctx, held); err != nil {
			return pass{}, err
		}
	}
}

// renewPass asks the server about the account, unless a request that has the turn finds out first.
func (c *Client) renewPass(ctx context.Context, held pass) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-held.outdated:
		return nil
	case c.turn <- struct{}{}:
		return c.doInTurn(func() error {
			if c.outbox.Lost != nil {
				return ErrAccountLost
			}
			return c.hello(ctx)
		})
	}
}
