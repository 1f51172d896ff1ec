package client

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"

	"wooords/internal/save"
	"wooords/net/protocol"
)

// do waits for its turn, runs requests with the outbox open, and then keeps what they have shown.
func (c *Client) do(requests func() error) error {
	c.turn <- struct{}{}
	return c.doInTurn(requests)
}

func (c *Client) endTurn() {
	c.publish()
	<-c.turn
}

func (c *Client) doInTurn(requests func() error) error {
	defer c.endTurn()
	if err := c.open(false); err != nil {
		return err
	}
	err := requests()
	_ = c.save() // a full disk does not undo a rename, and Sync reports it
	return err
}

// open makes the outbox that of the player whose save it is now. It loads it
// once, and again if it finds, or is told to look for, the work of another window.
func (c *Client) open(lookForOthers bool) error {
	if c.server.invalid != nil {
		return c.server.invalid
	}
	_ = c.save() // for its checks: what it cannot write stays for the next
	if c.outbox != nil && (!lookForOthers || c.file.Current()) {
		return nil
	}
	contents, err := c.file.Load()
	if errors.Is(err, save.ErrErased) {
		c.forgetPlayer()
		contents, err = c.file.Load()
	}
	if err != nil {
		return err
	}
	c.outbox, c.helloDue = newOutbox(contents), true
	c.publish() // the network may be a long time answering
	return nil
}

// save stores what the outbox has learnt, or drops the outbox if it is out of date.
func (c *Client) save() error {
	if c.outbox == nil {
		return nil
	}
	err := c.file.Save(c.outbox.unsaved())
	switch {
	case err == nil:
		maps.Copy(c.arrived, c.outbox.arrived)
		c.outbox.markSaved()
	case errors.Is(err, save.ErrErased):
		c.forgetPlayer()
	case errors.Is(err, save.ErrSuperseded):
		c.outbox = nil
	}
	return err
}

// forgetPlayer keeps the play of one who has started afresh from the new player's
// account. Anything offered since is in the save.
func (c *Client) forgetPlayer() {
	c.forgetOffers()
	c.file, c.outbox = c.store.Outbox(c.server.address), nil
	clear(c.arrived)
}

// device is this one, as the present account knows it.
func (c *Client) device() protocol.DeviceID { return c.secret(c.outbox.Rejoins).Device() }

// secret is different for each host, so that no server can act as the player on
// another, and for each account made after a deletion.
func (c *Client) secret(rejoins int) protocol.Secret {
	mac := hmac.New(sha256.New, c.outbox.identity)
	mac.Write(fmt.Appendf(nil, "wooords device\n%s\n%d", c.server.host, rejoins))
	return mac.Sum(nil)
}
