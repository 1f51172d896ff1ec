package store

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
)

// A chore is work on all of a player's records or entries, which would hold the lock
// too long in one transaction. So it is a row of the chores table, and is done in steps
// that any process can take. A player has one at most: a later one takes its place.
type chore struct {
	player playerID
	kind   choreKind
	// heir gets what a player who has gone leaves.
	heir playerID
	// reached is the last board on which the player's entry has been relabelled.
	reached protocol.BoardID
}

type choreKind string

const (
	relabelChore choreKind = "relabel"
	mergeChore   choreKind = "merge"
	deleteChore  choreKind = "delete"
)

const choreColumns = `player, kind, heir, reached`

func (c *chore) fields() []any { return []any{&c.player, &c.kind, &c.heir, &c.reached} }

// A pace says who does chores when.
type pace struct {
	// patience is how long a request goes on with those that it began, before it is answered.
	patience time.Duration
	// sweep is how often each process looks for any that are left, as after a kill.
	sweep time.Duration
}

// usualPace answers well within the ten seconds that a game waits.
var usualPace = pace{patience: 5 * time.Second, sweep: 2 * time.Second}

// stepRest lets in the writes of other processes, which do not queue with this one's.
const stepRest = 5 * time.Millisecond

// begin notes a chore, whose first step ends the transaction. That is all that most need.
func (tx *transaction) begin(c chore) error {
	tx.begun = append(tx.begun, c.player)
	return tx.saveChore(c)
}

func (tx *transaction) saveChore(c chore) error {
	return tx.Exec(`INSERT INTO chores (`+choreColumns+`) VALUES ($1, $2, $3, $4)
		ON CONFLICT (player) DO UPDATE SET kind = excluded.kind, heir = excluded.heir, reached = excluded.reached`,
		c.player, c.kind, c.heir, c.reached)
}

// firstSteps returns the players whose chores need more.
func (s *Store) firstSteps(tx *transaction) (unfinished []playerID, _ error) {
	for _, p := range tx.begun {
		done, err := s.step(tx, p)
		if err != nil {
			return nil, err
		}
		if !done {
			unfinished = append(unfinished, p)
		}
	}
	return unfinished, nil
}

// step takes the next of a player's chore, if there is one.
func (s *Store) step(tx *transaction, p playerID) (done bool, err error) {
	var c chore
	if err := tx.Row(`SELECT `+choreColumns+` FROM chores WHERE player = $1`, p).Scan(c.fields()...); err != nil {
		return true, ifNoRow(err, nil)
	}
	if c.kind == relabelChore {
		done, err = tx.relabelSome(c)
	} else {
		done, err = s.bequeathSome(tx, c)
	}
	if err != nil || !done {
		return false, err
	}
	return true, tx.Exec(`DELETE FROM chores WHERE player = $1`, p)
}

// finish takes steps until some players' chores are done, or the context ends.
// One that fails holds up no other.
func (s *Store) finish(ctx context.Context, players []playerID) (trouble error) {
	for _, p := range players {
		var err error
		for done := false; !done && err == nil; {
			done, err = s.commitStep(ctx, p)
		}
		trouble = cmp.Or(trouble, err)
	}
	return trouble
}

// commitStep takes one step at a time in a process, so that other writes never wait behind
// several. It begins none after the context has ended, but wastes none that it has begun.
func (s *Store) commitStep(ctx context.Context, p playerID) (done bool, err error) {
	if err := s.stepping.Acquire(ctx, 1); err != nil {
		return false, err
	}
	defer s.stepping.Release(1)
	time.Sleep(stepRest)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitTimeout)
	defer cancel()
	err = s.transact(ctx, func(tx *transaction) (err error) {
		done, err = s.step(tx, p)
		return err
	})
	return done, err
}

// finishChores is [Store.finish] for the players that a query finds.
func (s *Store) finishChores(ctx context.Context, query string, args ...any) error {
	players, err := sqldb.Column[playerID](s.db.Read(ctx), query, args...)
	if err != nil {
		return err
	}
	return s.finish(ctx, players)
}

func (s *Store) sweep(ctx context.Context, log *slog.Logger) {
	for {
		select {
		case <-time.After(s.pace.sweep):
		case <-ctx.Done():
			return
		}
		if err := s.finishChores(ctx, `SELECT player FROM chores`); err != nil && ctx.Err() == nil {
			log.ErrorContext(ctx, "a link, a deletion or a change of name is not finished yet", "error", err)
		}
		if err := errors.Join(s.removeExpiredRooms(ctx), s.removeExpiredInvitations(ctx)); err != nil && ctx.Err() == nil {
			log.ErrorContext(ctx, "expired rooms or invitations are not removed yet", "error", err)
		}
	}
}
