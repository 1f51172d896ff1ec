// Package hub runs the rooms that have players on this replica: it has their
// moves decided and stored, and tells each player what has happened.
//
// The database is the truth, and what a hub holds is a copy. An event counts only
// once it is stored, so any replica can take any move. docs/server.md has more.
package hub

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"wooords/dictionary"
	"wooords/internal/rules/room"
	"wooords/net/server/internal/dealer"
	"wooords/net/server/internal/store"
)

// Config holds what a hub works with. All of it is required.
type Config struct {
	Store      *store.Store
	Dealer     *dealer.Dealer
	Dictionary *dictionary.Dictionary
	Now        func() time.Time
	Logger     *slog.Logger
	Pace       Pace
	// Announce tells other replicas that a room has a new event. It must not wait.
	Announce func(code string)
}

// A Pace says how soon a hub notices things.
type Pace struct {
	// Poll is how often it asks the database what other processes have done, unless it hears sooner.
	Poll time.Duration
	// Grace is how long a player has to reconnect before the others see them as away.
	Grace time.Duration
	// Renewal is how often it vouches for its players, and looks for any whose replica has died.
	Renewal time.Duration
}

// UsualPace is for real players.
var UsualPace = Pace{Poll: time.Second, Grace: 3 * time.Second, Renewal: 30 * time.Second}

const (
	// lapse is how long a seat stays here with no replica to vouch for it.
	lapse = 75 * time.Second
	// workTimeout bounds one turn at a room.
	workTimeout = 15 * time.Second
)

// A Hub is safe for concurrent use.
type Hub struct {
	config Config
	life   context.Context
	stop   context.CancelFunc
	rumour chan struct{}
	poller sync.WaitGroup

	mu    sync.Mutex // guards rooms, and their users
	rooms map[room.Code]*liveRoom
}

// New starts a hub, which must be closed before its store.
func New(config Config) *Hub {
	h := &Hub{config: config, rumour: make(chan struct{}, 1), rooms: map[room.Code]*liveRoom{}}
	h.life, h.stop = context.WithCancel(context.Background())
	config.Store.WatchRooms(h.changed)
	h.poller.Go(h.poll)
	return h
}

// Close ends all work. It marks nobody as away, since they will be back on another replica.
func (h *Hub) Close() {
	h.stop()
	h.poller.Wait()
	for _, r := range h.open("") {
		r.close()
	}
}

// Rooms returns how many are open.
func (h *Hub) Rooms() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.rooms)
}

// Heard takes another replica's word that a room has changed. It only brings the next poll forward.
func (h *Hub) Heard(code string) {
	if len(h.open(room.Code(code))) == 0 {
		return
	}
	select {
	case h.rumour <- struct{}{}:
	default:
	}
}

// poll has the store read its journal, which leads to [Hub.changed].
func (h *Hub) poll() {
	ticker := time.NewTicker(h.config.Pace.Poll)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
		case <-h.rumour:
		case <-h.life.Done():
			return
		}
		if h.Rooms() > 0 {
			ctx, cancel := context.WithTimeout(h.life, workTimeout)
			_ = h.config.Store.CatchUp(ctx) // the next poll tries again, and /healthz tells the operator
			cancel()
		}
	}
}

func (h *Hub) changed(change store.RoomChange) {
	for _, r := range h.open(change.Code) {
		if change.Revision == 0 || change.Revision != r.offered.Load() {
			go r.background(func(ctx context.Context) error { return r.follow(ctx, change) })
		}
	}
}

// open returns the open room that has a code, or all of them for "".
func (h *Hub) open(code room.Code) []*liveRoom {
	h.mu.Lock()
	defer h.mu.Unlock()
	if code == "" {
		return slices.Collect(maps.Values(h.rooms))
	}
	if r, open := h.rooms[code]; open {
		return []*liveRoom{r}
	}
	return nil
}

// hold keeps a room open until the matching release.
func (h *Hub) hold(code room.Code) *liveRoom {
	h.mu.Lock()
	defer h.mu.Unlock()
	r, open := h.rooms[code]
	if !open {
		r = &liveRoom{hub: h, store: h.config.Store, code: code, arrivals: map[int]int64{}}
		h.rooms[code] = r
	}
	r.users++
	return r
}

func (h *Hub) release(r *liveRoom) {
	h.mu.Lock()
	r.users--
	unused := r.users == 0
	if unused {
		delete(h.rooms, r.code)
	}
	h.mu.Unlock()
	if unused {
		r.close()
	}
}

func (h *Hub) now() room.Time { return room.TimeOf(h.config.Now()) }
