package main

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"wooords/dictionary"
	"wooords/internal/rules/room"
)

// A madeWord is one racer's word in one race.
type madeWord struct {
	code       room.Code
	deal, seat int
	word       dictionary.Word
}

// A flight is a word that has yet to reach some of the other racers.
type flight struct {
	sent    time.Time
	unheard int
}

// A raceResult has a latency for each racer that each word reached. Its races and errors include those before the clock started.
type raceResult struct {
	measurement
	races, words, lost int
}

// A wordTimer follows the words that are sent while it measures. It is safe for concurrent use.
type wordTimer struct {
	mu        sync.Mutex
	measuring bool
	flights   map[madeWord]*flight
	result    raceResult
}

func (t *wordTimer) start() {
	t.locked(func() { t.measuring, t.flights = true, map[madeWord]*flight{} })
}

// stop returns once every word has arrived, or has had a last while to.
func (t *wordTimer) stop(patience time.Duration) (result raceResult) {
	deadline := time.Now().Add(patience)
	for waiting := true; waiting; time.Sleep(10 * time.Millisecond) {
		t.locked(func() {
			t.measuring = false
			t.result.lost = len(t.flights)
			waiting = t.result.lost > 0 && time.Now().Before(deadline)
			if !waiting {
				result, t.flights = t.result, nil
			}
		})
	}
	slices.Sort(result.latencies)
	return result
}

func (t *wordTimer) locked(work func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	work()
}

func (t *wordTimer) dealt() { t.locked(func() { t.result.races++ }) }

func (t *wordTimer) races() (dealt int) {
	t.locked(func() { dealt = t.result.races })
	return dealt
}

func (t *wordTimer) failed(err error) {
	t.locked(func() { t.result.errors, t.result.first = t.result.errors+1, cmp.Or(t.result.first, err) })
}

func (t *wordTimer) sent(word madeWord) {
	t.locked(func() {
		if t.measuring {
			t.result.words++
			t.flights[word] = &flight{time.Now(), racersPerRoom - 1}
		}
	})
}

// refused notes a word that is an error, and so is not also lost.
func (t *wordTimer) refused(word madeWord, err error) {
	t.failed(err)
	t.locked(func() { delete(t.flights, word) })
}

func (t *wordTimer) arrived(word madeWord, at time.Time) {
	t.locked(func() {
		f, timed := t.flights[word]
		if !timed {
			return
		}
		t.result.latencies = append(t.result.latencies, at.Sub(f.sent))
		f.unheard--
		if f.unheard == 0 {
			delete(t.flights, word)
		}
	})
}
