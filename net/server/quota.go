package server

import "sync"

// quotaWait is the seconds after which a place is likely to be free.
const quotaWait = 10

// A quota limits how many of something each key has at once. A nil quota allows everything.
type quota[Key comparable] struct {
	what string
	most int

	mu   sync.Mutex
	held map[Key]int
}

func newQuota[Key comparable](what string, most int) *quota[Key] {
	return &quota[Key]{what: what, most: most, held: map[Key]int{}}
}

// enter takes a place until [quota.leave], or returns a [tooFast].
func (q *quota[Key]) enter(key Key) error {
	if q == nil {
		return nil
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held[key] >= q.most {
		return tooFast{q.what, quotaWait}
	}
	q.held[key]++
	return nil
}

func (q *quota[Key]) leave(key Key) {
	if q == nil {
		return
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.held[key]--
	if q.held[key] == 0 {
		delete(q.held, key)
	}
}
