package client

import (
	"context"
	"errors"
	"runtime"
	"slices"

	"wooords/net/protocol"
)

// call makes a signed request, registering if the server does not know the device.
func call[Request, Response any](ctx context.Context, c *Client, route protocol.Route[Request, Response], request Request) (Response, error) {
	response, err := postSigned(ctx, c, route, request)
	if !errors.Is(err, protocol.ErrUnknownDevice) {
		return response, err
	}
	if err := c.register(ctx); err != nil {
		return response, err
	}
	return postSigned(ctx, c, route, request)
}

// postSigned makes a request for the present account.
func postSigned[Request, Response any](ctx context.Context, c *Client, route protocol.Route[Request, Response], request Request) (response Response, err error) {
	if c.outbox.Deleted {
		return response, c.whyLeft()
	}
	if response, err = postAs(ctx, c, c.outbox.Rejoins, route, request); errors.Is(err, protocol.ErrDeleted) {
		c.noteDeparture(isRemoval(err))
		return response, c.whyLeft()
	}
	return response, err
}

// postAs signs as the device did after so many rejoins.
func postAs[Request, Response any](ctx context.Context, c *Client, rejoins int, route protocol.Route[Request, Response], request Request) (response Response, err error) {
	if !c.mayConnect() {
		return response, ErrNoConsent
	}
	err = c.token.use(ctx, c.server, c.secret(rejoins), func(sign signer) (err error) {
		response, err = post(ctx, c.server, route, request, sign)
		return err
	})
	return response, err
}

func (c *Client) register(ctx context.Context) error {
	o := c.outbox
	c.helloDue = true // if the answer is lost, the device may be a stranger who must send nothing yet
	if err := c.confirmDeparture(ctx, o.Rejoins-1); err != nil {
		return err
	}
	r := protocol.Registration{Secret: c.secret(o.Rejoins), System: protocol.System(runtime.GOOS), Returning: o.Welcome.Account.Access.Key != ""}
	if o.Rejoins > 0 {
		r.Former = c.secret(o.Rejoins - 1)
	}
	welcome, err := postSigned(ctx, c, protocol.RouteRegister, r)
	return c.acceptWelcome(ctx, welcome, err)
}

// hello fetches the account and the message. It sends the secret only to a server that
// lacks it, or that has yet to be told what the device runs on.
func (c *Client) hello(ctx context.Context) error {
	welcome, err := postSigned(ctx, c, protocol.RouteHello, protocol.Empty{})
	undescribed := slices.Contains(welcome.Account.Linked, protocol.Device{ID: c.device()})
	if errors.Is(err, protocol.ErrUnknownDevice) || undescribed {
		return c.register(ctx)
	}
	return c.acceptWelcome(ctx, welcome, err)
}

func (c *Client) helloIfDue(ctx context.Context) error {
	if !c.helloDue {
		return nil
	}
	return c.hello(ctx)
}

func (c *Client) acceptWelcome(ctx context.Context, welcome protocol.Welcome, err error) error {
	if err := c.acceptUnasked(ctx, welcome.Account, err); err != nil {
		return err
	}
	c.outbox.Welcome.Message, c.helloDue = plain(welcome.Message), false
	c.issuePass() // a room need not wait for the rest of a Sync
	return nil
}

// acceptUnasked is [Client.acceptAccount] for an answer that may name a player whom nobody here asked to become.
func (c *Client) acceptUnasked(ctx context.Context, account protocol.Account, err error) error {
	seen := c.outbox.Welcome.Account
	if err := c.acceptAccount(ctx, account, err); err != nil {
		return err
	}
	if !account.Predates(seen) {
		c.tell(newPlayerNotice(seen, c.outbox.Welcome.Account))
	}
	return nil
}

// acceptAccount keeps the account that a request has answered with, once the server has
// been told whatever it has forgotten. If none came, the next Sync finds out what became of it.
func (c *Client) acceptAccount(ctx context.Context, account protocol.Account, err error) error {
	if err == nil {
		err = checkAccount(&account)
	}
	if err != nil {
		c.helloDue = c.helloDue || errors.Is(err, ErrUnreachable)
		return err
	}
	if account.Predates(c.outbox.Welcome.Account) {
		if account, err = c.restore(ctx, account); err != nil {
			c.helloDue = true // so that nothing is sent in the wrong name
			return err
		}
	}
	c.outbox.keepAccount(account)
	return nil
}
