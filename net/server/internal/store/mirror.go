package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/hashicorp/golang-lru/v2/simplelru"

	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
)

// What a process keeps in memory. None of these limits the database.
const (
	cachedSmallBoards = 1024
	cachedPlaces      = 4_000_000
	cachedDevices     = 16_384
	viewerSlots       = 4096
)

// A mirror is a process's memory of the database, kept true by the journal.
type mirror struct {
	db *sqldb.DB

	// devices is replaced, not emptied, so that a slow reader fills the old one.
	devices atomic.Pointer[lru.Cache[protocol.DeviceID, Caller]]
	viewers [viewerSlots]memo[viewer]

	mu       sync.Mutex // guards boards and their indexes, and changes to heard
	boards   *simplelru.LRU[protocol.BoardID, *board]
	heard    atomic.Int64 // the number of the last commit applied
	hearRoom func(RoomChange)

	pollMu sync.Mutex
	poll   *poll // the one in progress, or nil
}

// A poll is one reading of the journal.
type poll struct {
	begun atomic.Bool
	done  chan struct{}
	err   error
}

func newMirror(db *sqldb.DB, commits int64) *mirror {
	m := &mirror{db: db, hearRoom: func(RoomChange) {}}
	m.boards, _ = simplelru.NewLRU[protocol.BoardID, *board](math.MaxInt, nil) // evict bounds it
	m.heard.Store(commits)
	m.forgetPlayers()
	return m
}

// catchUp returns once every commit made before the call is in the mirror.
// Callers that arrive before a poll begins share it, and those during it share the next.
func (m *mirror) catchUp(ctx context.Context) error {
	for waited := false; ; waited = true {
		p, leading := m.joinPoll()
		if leading {
			runtime.Gosched() // requests that are ready to run can join
			p.begun.Store(true)
			p.err = m.readJournal(ctx)
			m.endPoll(p)
			return p.err
		}
		inTime := waited || !p.begun.Load()
		select {
		case <-p.done:
		case <-ctx.Done():
			return ctx.Err()
		}
		// A poll may have failed only because its leader was cancelled.
		if inTime && p.err == nil {
			return nil
		}
	}
}

func (m *mirror) joinPoll() (p *poll, leading bool) {
	m.pollMu.Lock()
	defer m.pollMu.Unlock()
	leading = m.poll == nil
	if leading {
		m.poll = &poll{done: make(chan struct{})}
	}
	return m.poll, leading
}

func (m *mirror) endPoll(p *poll) {
	m.pollMu.Lock()
	defer m.pollMu.Unlock()
	m.poll = nil
	close(p.done)
}

func (m *mirror) readJournal(ctx context.Context) error {
	var number int64
	var text []byte
	var damage error
	err := m.db.Read(ctx).Scan([]any{&number, &text}, func() bool {
		var n news
		damage = json.Unmarshal(text, &n)
		if damage == nil && !m.applyNews(number, n) {
			m.restart(number)
		}
		return damage == nil
	}, `SELECT number, news FROM journal WHERE number > $1 ORDER BY number`, m.heard.Load())
	if err := errors.Join(err, damage); err != nil {
		return fmt.Errorf("read the journal: %w", err)
	}
	return nil
}

// applyNews applies a commit's news once. It reports false if an earlier one is missing.
func (m *mirror) applyNews(number int64, n news) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if next := m.heard.Load() + 1; number != next {
		return number < next
	}
	for _, move := range n.Moves {
		if b, cached := m.boards.Peek(move.Board); cached {
			b.apply(move)
		}
	}
	for _, slot := range n.Viewers {
		m.viewers[slot%viewerSlots].forget()
	}
	if n.Devices {
		m.forgetPlayers()
	}
	for _, change := range n.Rooms {
		m.hearRoom(change)
	}
	m.heard.Store(number)
	return true
}

// restart forgets everything, for a process that slept through the whole journal.
func (m *mirror) restart(number int64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.boards.Purge()
	m.forgetPlayers()
	m.hearRoom(RoomChange{})
	m.heard.Store(max(number, m.heard.Load()))
}

func (m *mirror) forgetPlayers() {
	devices, _ := lru.New[protocol.DeviceID, Caller](cachedDevices) // fails only for a size below 1
	m.devices.Store(devices)
	for i := range m.viewers {
		m.viewers[i].forget()
	}
}
