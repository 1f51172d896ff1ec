package store

import (
	"context"
	"encoding/json"
	"time"

	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
)

// The journal keeps at least journalLength commits, and is cut back to that
// after every pruneEvery.
const (
	journalLength = 10_000
	pruneEvery    = 250
)

// News is what one commit means for the processes' memories. It names no player,
// so that it can outlast one.
type news struct {
	Moves []move `json:"moves,omitempty"`
	// Viewers are the slots of the players whose places or blocks changed.
	Viewers []int `json:"viewers,omitempty"`
	// Devices is set if any device changed hands or was deleted.
	Devices bool         `json:"devices,omitempty"`
	Rooms   []RoomChange `json:"rooms,omitempty"`
}

// A move is a change to an entry. A zero place is off the board, and the two are
// equal if only the entry's details changed.
type move struct {
	Board protocol.BoardID `json:"board"`
	From  place            `json:"from,omitempty"`
	To    place            `json:"to,omitempty"`
}

// A transaction is the only one that is writing, in any process.
type transaction struct {
	*sqldb.Session
	now      time.Time
	number   int64
	arrivals int64
	news     news
	// begun has the players whose chores began in this transaction.
	begun []playerID
}

// write runs a change, which is durable and seen by every replica if the result is nil.
// Any chore that it begins is then certain, and is finished too unless it is very long.
func (s *Store) write(ctx context.Context, change func(*transaction) error) error {
	var unfinished []playerID
	err := s.transact(ctx, func(tx *transaction) (err error) {
		if err := change(tx); err != nil {
			return err
		}
		unfinished, err = s.firstSteps(tx)
		return err
	})
	if err == nil && len(unfinished) > 0 {
		ctx, cancel := context.WithTimeout(ctx, s.pace.patience)
		defer cancel()
		_ = s.finish(ctx, unfinished) // the sweep does the rest
	}
	return err
}

// transact holds the lock for one change, and tells every process of it.
func (s *Store) transact(ctx context.Context, change func(*transaction) error) error {
	var tx transaction
	err := s.db.Write(ctx, func(db *sqldb.Session) error {
		tx.Session, tx.now = db, s.now()
		// This row is the lock. It also numbers the commits without a gap.
		err := db.LockRow(`SELECT commits + 1, last_arrival FROM state`).Scan(&tx.number, &tx.arrivals)
		if err != nil {
			return err
		}
		if err := change(&tx); err != nil || !db.Wrote() {
			return err
		}
		return tx.publish()
	})
	s.probe.hear(err)
	if err == nil && tx.Wrote() && !s.mirror.applyNews(tx.number, tx.news) {
		_ = s.mirror.catchUp(ctx) // the write stands, and the next read tries again
	}
	return err
}

// arrive returns a number above all that came before, to settle who was first.
func (tx *transaction) arrive() int64 {
	tx.arrivals++
	return tx.arrivals
}

func (tx *transaction) moved(p playerID, m move) {
	if m.From != 0 || m.To != 0 {
		tx.news.Moves = append(tx.news.Moves, m)
		tx.touch(p)
	}
}

// touch makes every process forget a player's [viewer].
func (tx *transaction) touch(p playerID) { tx.news.Viewers = append(tx.news.Viewers, p.slot()) }

func (tx *transaction) publish() error {
	text, err := json.Marshal(tx.news)
	if err != nil {
		return err
	}
	if tx.number%pruneEvery == 0 {
		if err := tx.Exec(`DELETE FROM journal WHERE number <= $1`, tx.number-journalLength); err != nil {
			return err
		}
	}
	return tx.ExecBulk(
		sqldb.Bulk{Query: `INSERT INTO journal (number, news) VALUES {?, ?}`, Rows: [][]any{{tx.number, text}}},
		sqldb.Bulk{Query: `UPDATE state SET (commits, last_arrival) = {?, ?}`, Rows: [][]any{{tx.number, tx.arrivals}}},
	)
}
