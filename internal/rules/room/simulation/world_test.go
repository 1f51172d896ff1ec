package simulation

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/internal/rules/room"
)

const (
	longestDelay = 1500 * time.Millisecond
	// noticeTime is the longest that either end takes to give up on a connection.
	noticeTime = 4 * time.Second
)

// A world has the true time, and all that is yet to happen.
type world struct {
	t      *testing.T
	random *rand.Rand
	dict   *dictionary.Dictionary
	now    room.Time
	agenda []appointment
	// stormy is set while messages go astray.
	stormy bool
	// counts has how often each thing of note has happened.
	counts map[string]int
}

type appointment struct {
	at room.Time
	do func()
}

func (w *world) after(wait time.Duration, do func()) {
	at := w.now.Add(wait)
	i, _ := slices.BinarySearchFunc(w.agenda, at+1, func(a appointment, t room.Time) int { return cmp.Compare(a.at, t) })
	w.agenda = slices.Insert(w.agenda, i, appointment{at, do})
}

func (w *world) runFor(span time.Duration) {
	end := w.now.Add(span)
	for len(w.agenda) > 0 && w.agenda[0].at <= end {
		next := w.agenda[0]
		w.agenda, w.now = w.agenda[1:], next.at
		next.do()
	}
	w.now = end
}

func (w *world) upTo(longest time.Duration) time.Duration {
	return time.Duration(w.random.Int64N(longest.Milliseconds())) * time.Millisecond
}

func (w *world) oneIn(n int) bool { return w.random.IntN(n) == 0 }

func pick[T any](w *world, among []T) T { return among[w.random.IntN(len(among))] }

// A connection is worse than a WebSocket: messages overtake each other and come twice, and some still
// get through after one is lost. Like a WebSocket, it does not outlive a loss by long.
type connection struct {
	*world
	device *device
	// arrival is the revision at which the server seated it.
	arrival int64
}

// carry takes a message by way of JSON.
func carry[Message any](c *connection, message Message, deliver func(Message)) {
	arrive := func() { deliver(throughJSON(c.t, message)) }
	switch {
	case c.stormy && c.oneIn(25):
		c.counts["lost"]++
		c.after(c.upTo(noticeTime), func() { c.device.lose(c) })
	case c.stormy && c.oneIn(9):
		c.counts["repeated"]++
		c.after(c.upTo(longestDelay/10), arrive)
		c.after(c.upTo(longestDelay), arrive)
	case c.stormy && c.oneIn(8):
		c.counts["delayed"]++
		c.after(c.upTo(longestDelay), arrive)
	default:
		c.after(20*time.Millisecond, arrive)
	}
}

func throughJSON[Message any](t *testing.T, message Message) (copied Message) {
	encoded, err := json.Marshal(message)
	check(t, err)
	check(t, json.Unmarshal(encoded, &copied))
	return copied
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
