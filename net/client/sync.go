package client

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"time"

	"github.com/cenkalti/backoff/v5"

	"wooords/game/profile"
	"wooords/net/protocol"
	"wooords/puzzles"
)

const (
	// batchSize is the size in bytes at which a push is full, so that a poor connection can finish one.
	batchSize = 128 << 10
	// mostRounds is far more than a lifetime's records need. It stops a server that never runs out.
	mostRounds = 5000
	// refusalPause is how long a record waits after a refusal that may pass.
	refusalPause = 5 * time.Minute
)

func newBackOff() backoff.BackOff {
	return &backoff.ExponentialBackOff{InitialInterval: 2 * time.Second, Multiplier: 2, MaxInterval: time.Minute}
}

// Sync sends what is waiting, and fetches what the player's other devices have
// sent. What arrived is already in the save, even if there is an error too.
func (c *Client) Sync(ctx context.Context) (arrived profile.Profile, err error) {
	c.turn <- struct{}{}
	defer func() {
		c.planRetry(err)
		c.endTurn()
	}()
	greeted := c.takeGreeting()
	if err := c.open(greeted); err != nil {
		if greeted {
			c.Greet() // it is still owed
		}
		return profile.Profile{}, err
	}
	c.forgetOffers()
	c.outbox.takeNews()
	c.helloDue = c.helloDue || greeted
	if greeted || time.Since(c.refusalsTried) >= refusalPause {
		c.outbox.retryRefused()
		c.departureInDoubt = c.departureInDoubt || greeted || !c.refusalsTried.IsZero()
		c.refusalsTried = time.Now()
	}

	err = c.exchange(ctx)
	if err := c.save(); err != nil {
		return profile.Profile{}, err
	}
	arrived, c.arrived = c.outbox.history.Parts(maps.Keys(c.arrived)), map[puzzles.ID]bool{}
	return arrived, err
}

// exchange does what the account's state allows.
func (c *Client) exchange(ctx context.Context) error {
	switch o := c.outbox; {
	case o.Lost != nil:
		return ErrAccountLost
	case o.Deleted && c.departureInDoubt:
		if err := c.confirmDeparture(ctx, o.Rejoins); err != nil {
			return err
		}
	}
	c.departureInDoubt = false
	if err := c.helloIfDue(ctx); err != nil {
		return err
	}
	return c.reconcile(ctx)
}

func (c *Client) planRetry(err error) {
	c.retryIn = 0
	if err != nil && !errors.Is(err, protocol.ErrDeleted) && !errors.Is(err, ErrNoConsent) && !errors.Is(err, ErrAccountLost) {
		c.retryIn = max(c.backOff.NextBackOff(), retryAfter(err))
	} else {
		c.backOff.Reset()
	}
}

// reconcile offers a server that has changed what it had refused, and starts
// again if the server turns out not to hold what the ledger says.
func (c *Client) reconcile(ctx context.Context) error {
	edition := c.outbox.Edition
	end, err := c.catchUp(ctx)
	if err == nil && c.outbox.Edition != edition && len(c.outbox.refusals) > 0 {
		c.outbox.retryRefused()
		missing := end.missing
		end, err = c.catchUp(ctx)
		end.missing = end.missing || missing
	}
	if err != nil || end.agreed && !end.missing {
		return err
	}
	c.outbox.restart()
	c.helloDue = true // a link is the usual cause, and it changes the account
	switch end, err = c.catchUp(ctx); {
	case err != nil:
		return err
	case !end.agreed:
		return errOutOfStep
	}
	return c.helloIfDue(ctx)
}

// An ending is how two sides stand when neither has more to send.
type ending struct {
	agreed  bool // on the checksum
	missing bool // the save has lost part of a record
}

// catchUp exchanges records until none is due and the server has no more.
func (c *Client) catchUp(ctx context.Context) (end ending, _ error) {
	o := c.outbox
	// Hearing the server out first saves sending what it has already.
	listening, most := o.Revision == 0, protocol.MaxRecords
	for range mostRounds {
		push := protocol.Push{Since: o.Revision}
		if !listening {
			push.Records = o.batch(most)
		}
		pull, err := call(ctx, c, protocol.RouteSync, push)
		if refusal, ok := refusalOfWhole(err); ok && len(push.Records) > 0 {
			most = o.narrow(push.Records, refusal)
			continue
		}
		if err != nil {
			return end, err
		}
		if !answers(pull, push) {
			return end, errBadAnswer
		}
		if seen := o.Welcome.Account; pull.Version != 0 && (pull.Version != seen.Version || pull.Changed != seen.Changed) {
			// Another device has changed the account, or the server has gone back.
			c.helloDue = true
			if err := c.hello(ctx); err != nil {
				return end, err
			}
		}
		o.noteEdition(pull.Edition)
		for i, sent := range push.Records {
			end.missing = o.acknowledge(sent, pull.Receipts[i]) || end.missing
		}
		for _, record := range pull.Records {
			o.receive(record)
		}
		o.Revision, listening = pull.Revision, pull.More
		if !listening && !o.anyDue() {
			end.agreed = o.checksum == pull.Checksum
			return end, nil
		}
	}
	return end, errOutOfStep
}

func (o *outbox) anyDue() bool {
	for _, due := range o.waiting {
		if due {
			return true
		}
	}
	return false
}

// batch returns up to so many of the records that are due.
func (o *outbox) batch(most int) (records []protocol.Record) {
	size := 0
	for id, due := range o.waiting {
		if !due {
			continue
		}
		record := protocol.RecordOf(o.history.Part(id), id)
		encoded, _ := json.Marshal(record) // if it fails, so does the request
		size += len(encoded)
		if len(records) == most || len(records) > 0 && size > batchSize {
			break
		}
		records = append(records, record)
	}
	return records
}

// refusalOfWhole tells whether a push was turned away for what was in it.
func refusalOfWhole(err error) (protocol.Refusal, bool) {
	switch {
	case errors.Is(err, protocol.ErrTooLarge):
		return protocol.Refusal{Cause: protocol.CauseTooLong, Reason: "the run is too long to send"}, true
	case errors.Is(err, protocol.ErrBadRequest):
		return protocol.Refusal{Cause: protocol.CauseTryLater, Reason: err.Error()}, true
	}
	return protocol.Refusal{}, false
}

// narrow closes in on the record that spoilt a push, so that it cannot hold up
// the others. It returns how many to send next.
func (o *outbox) narrow(sent []protocol.Record, refusal protocol.Refusal) int {
	if len(sent) > 1 {
		return len(sent) / 2
	}
	o.acknowledge(sent[0], protocol.Receipt{Digest: o.Marks[sent[0].Puzzle].Held, Refusal: &refusal})
	return protocol.MaxRecords
}
