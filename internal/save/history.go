package save

import (
	"iter"
	"maps"
	"sync"

	"wooords/game/profile"
	"wooords/internal/rules/records"
	"wooords/puzzles"
)

// A History is the one copy in memory of all that a player has played. The game,
// the disk and the server each add to it, and whoever derives something from it
// follows its changes. It only grows. It is safe for concurrent use, and never waits for I/O.
type History struct {
	mu      sync.Mutex
	all     profile.Profile
	journal []addition
	// unstored has the puzzles to which a server has added, until that is on the disk.
	unstored map[puzzles.ID]bool
}

// An addition says that a record grew, and by which follower's doing, if any.
type addition struct {
	id puzzles.ID
	by *Follower
}

// Add merges in some play. It does not store it.
func (h *History) Add(played profile.Profile) { h.add(played, nil) }

func (h *History) add(played profile.Profile, by *Follower) (grew bool) {
	for id, part := range records.Parts(played) {
		h.mu.Lock() // for one record at a time, so that a long history holds up no frame
		if h.all.Merge(part) {
			h.journal, grew = append(h.journal, addition{id, by}), true
		}
		h.mu.Unlock()
	}
	return grew
}

func (h *History) markUnstored(ids iter.Seq[puzzles.ID]) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.unstored == nil {
		h.unstored = map[puzzles.ID]bool{}
	}
	for id := range ids {
		h.unstored[id] = true
	}
}

// storeUnstored keeps for next time whatever write cannot store.
func (h *History) storeUnstored(write func(profile.Profile) error) error {
	h.mu.Lock()
	ids := h.unstored
	h.unstored = nil
	h.mu.Unlock()
	err := write(h.Parts(maps.Keys(ids)))
	if err != nil {
		h.markUnstored(maps.Keys(ids))
	}
	return err
}

// All returns everything, as it is now.
func (h *History) All() profile.Profile {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.all.Clone()
}

// Part returns what there is of one puzzle.
func (h *History) Part(id puzzles.ID) profile.Profile {
	h.mu.Lock()
	defer h.mu.Unlock()
	return records.Part(h.all, id)
}

// Parts returns what there is of several.
func (h *History) Parts(ids iter.Seq[puzzles.ID]) (parts profile.Profile) {
	for id := range ids {
		parts.Merge(h.Part(id))
	}
	return parts
}

// A Follower is one party's view of a history: it learns what the others have added.
type Follower struct {
	*History
	next int // the first addition that it has not been told of; guarded by mu
}

// Follow returns a follower to which everything so far is news.
func (h *History) Follow() *Follower { return &Follower{History: h} }

// Add is [History.Add] for play that is no news to f. It reports whether the history grew.
func (f *Follower) Add(played profile.Profile) (grew bool) { return f.add(played, f) }

// Receive is [Follower.Add] for play from a server. That is in no session, so
// the next [Outbox.Save] to succeed stores it, whichever outbox that is.
func (f *Follower) Receive(arrived profile.Profile) (grew bool) {
	grew = f.Add(arrived)
	f.markUnstored(records.IDs(arrived))
	return grew
}

// Behind reports whether there is news.
func (f *Follower) Behind() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	for f.next < len(f.journal) && f.journal[f.next].by == f {
		f.next++
	}
	return f.next < len(f.journal)
}

// TakeNews returns the puzzles to which others have added since the last call.
func (f *Follower) TakeNews() map[puzzles.ID]bool {
	f.mu.Lock()
	additions := f.journal[f.next:]
	f.next = len(f.journal)
	f.mu.Unlock()

	news := map[puzzles.ID]bool{}
	for _, added := range additions {
		if added.by != f {
			news[added.id] = true
		}
	}
	return news
}
