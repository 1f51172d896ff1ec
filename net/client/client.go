// Package client is the game's side of the protocol: it syncs a save with a
// server, and asks it for boards and changes to the account. docs/save.md
// describes how.
//
// The game never depends on it. Play goes to the save first, and whatever the
// server has not acknowledged is waiting, for as long as that takes.
package client

import (
	"maps"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"

	"wooords/game/profile"
	"wooords/internal/rules/records"
	"wooords/internal/save"
	"wooords/net/protocol"
	"wooords/puzzles"
)

// Config is what a [Client] is made from.
type Config struct {
	// Server is an address that [ParseAddress] accepts. With any other, every request fails.
	Server string
	Store  *save.Store
	// AskFirst is for a server that the player did not choose. Unless the device has had
	// an account there, every request fails with [ErrNoConsent] until [Client.Consent].
	AskFirst bool

	transport transport // a test's, or nil for the default
}

// Status is what a client knows without asking.
type Status struct {
	// Account and Message are as last seen, even in an earlier launch.
	Account protocol.Account
	Message string
	// Waiting counts the puzzles with play that the server has yet to take.
	Waiting int
	// Refusals says why the server left out a log of a puzzle. It must not be changed.
	Refusals map[puzzles.ID]protocol.Refusal
	// Deleted means that nothing is sent until [Client.Rejoin].
	Deleted bool
	// Removed, with Deleted, means that the account goes on without this device.
	Removed bool
	// Lost names an account that the device can no longer sign in to. Nothing is
	// synced until [Client.Join] or [Client.Rejoin].
	Lost string
	// Unasked and Declined mean that nothing is sent until [Client.Consent] is given.
	Unasked, Declined bool
	// Device is this one, among the account's.
	Device protocol.DeviceID
	// Notice says what became of the account without the player's asking, until [Client.DismissNotice].
	Notice string
	// RetryIn is how long to wait at least after the last Sync, if that failed.
	RetryIn time.Duration
}

// A Client is one device's connection to one server.
//
// Offer, Greet, Status and AttendRoom never wait, and may be called from any goroutine. The
// other methods block, and are for one goroutine at a time. Each of them
// registers the device first if need be, and fails with a message for the player.
type Client struct {
	store    *save.Store
	server   endpoint
	askFirst bool

	// mu is never held across I/O.
	mu      sync.Mutex
	status  Status
	waiting map[puzzles.ID]bool
	offered map[puzzles.ID]bool // not yet seen by the outbox
	greeted bool
	pass    pass

	// turn holds a value while a blocking method, or a room's line, is using the rest.
	turn     chan struct{}
	file     *save.Outbox
	outbox   *outbox             // nil until loaded
	arrived  map[puzzles.ID]bool // not yet returned by Sync
	token    token
	helloDue bool
	// departureInDoubt is set until the server has shown that a deletion still stands.
	departureInDoubt bool
	backOff          backoff.BackOff
	retryIn          time.Duration
	// refusalsTried is read only for the time since, which the wall clock does not affect.
	refusalsTried time.Time
}

// New returns a client, without touching the save or the network.
func New(config Config) *Client {
	server := newEndpoint(config.Server, config.transport)
	return &Client{
		store:    config.Store,
		server:   server,
		askFirst: config.AskFirst,
		waiting:  map[puzzles.ID]bool{},
		offered:  map[puzzles.ID]bool{},
		pass:     pass{outdated: make(chan struct{})},
		turn:     make(chan struct{}, 1),
		arrived:  map[puzzles.ID]bool{},
		file:     config.Store.Outbox(server.address),
		backOff:  newBackOff(),
	}
}

// Offer tells the client of play that is in the save, or is about to be, so that
// the next Sync need not look for it.
func (c *Client) Offer(played profile.Profile) {
	c.store.History().Add(played)
	c.mu.Lock()
	defer c.mu.Unlock()
	for id := range records.IDs(played) {
		c.waiting[id], c.offered[id] = true, true
	}
}

// Greet makes the next Sync also fetch the account and the message, and look in
// the save for what another window has played.
func (c *Client) Greet() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.greeted = true
}

// Status returns what is known now. What the save holds shows from the first Sync, even if that fails.
func (c *Client) Status() Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	status := c.status
	if !status.Deleted {
		status.Waiting = len(c.waiting)
	}
	return status
}

func (c *Client) forgetOffers() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.offered = map[puzzles.ID]bool{}
}

func (c *Client) takeGreeting() (greeted bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	greeted, c.greeted = c.greeted, false
	return greeted
}

// publish brings Status up to date.
func (c *Client) publish() {
	var status Status
	waiting := map[puzzles.ID]bool{}
	if o := c.outbox; o != nil {
		status = Status{
			Account: o.Welcome.Account, Message: o.Welcome.Message, Refusals: o.copyRefusals(), Notice: o.Notice,
			Deleted: o.Deleted, Removed: o.wasRemoved(), Device: c.device(),
		}
		if o.Lost != nil {
			status.Lost, status.Account = o.Lost.Name, protocol.Account{}
		}
		if !c.mayConnect() {
			status.Unasked, status.Declined = o.Consented == nil, o.Consented != nil
		}
		for id := range o.waiting {
			waiting[id] = true
		}
	}
	status.RetryIn = c.retryIn
	defer c.issuePass()

	c.mu.Lock()
	defer c.mu.Unlock()
	maps.Copy(waiting, c.offered)
	c.status, c.waiting = status, waiting
}
