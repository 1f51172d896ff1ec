package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
)

// A relation is what one player has made of another. Friendship is stored both ways.
type relation string

const (
	friend relation = "friend"
	block  relation = "block"
	report relation = "report"
)

// maxRelations is the most of each kind that a player can make. A merge keeps all of both players'.
const maxRelations = 200

var (
	errNoFriend      = protocol.ErrBadCode.Because("no player has that friend code")
	errNotFriendCode = protocol.ErrBadCode.Because("that code links devices: ask for their friend code instead")
)

// editPeople is an edit of the friends or blocks.
func (s *Store) editPeople(ctx context.Context, caller Caller, e protocol.Edit, do func(*transaction, *player) error) (protocol.Account, error) {
	return s.edit(ctx, caller, e, func(tx *transaction, p *player) error {
		p.changed.People = tx.stamp(p.changed.People)
		if err := tx.touchRooms(p.id); err != nil {
			return err
		}
		return do(tx, p)
	})
}

// Befriend makes the caller and the owner of a friend code each other's friends.
func (s *Store) Befriend(ctx context.Context, caller Caller, c protocol.CodeEntry) (protocol.Account, error) {
	if strings.HasPrefix(protocol.TidyCode(c.Code), protocol.LinkCodePrefix) {
		return protocol.Account{}, errNotFriendCode
	}
	return s.editPeople(ctx, caller, c.Edit, func(tx *transaction, p *player) error {
		var other playerID
		var blocking, blocked bool
		err := tx.Row(`SELECT id,
				EXISTS (SELECT 1 FROM relations WHERE player = $1 AND kind = 'block' AND other = id),
				EXISTS (SELECT 1 FROM relations WHERE player = id AND kind = 'block' AND other = $1)
			FROM players WHERE friend_code = $2`, p.id, protocol.TidyCode(c.Code)).Scan(&other, &blocking, &blocked)
		switch {
		case err != nil:
			return ifNoRow(err, errNoFriend)
		case blocked:
			return errNoFriend // a block is never disclosed
		case blocking:
			return protocol.ErrBadCode.Because("you have blocked that player")
		case other == p.id:
			return protocol.ErrBadCode.Because("that is your own friend code")
		}
		if err := tx.relate(p.id, friend, other); err != nil {
			return err
		}
		return tx.relate(other, friend, p.id)
	})
}

// Unfriend ends a friendship for both players.
func (s *Store) Unfriend(ctx context.Context, caller Caller, t protocol.Target) (protocol.Account, error) {
	return s.editPeople(ctx, caller, t.Edit, func(tx *transaction, p *player) error {
		return tx.unfriend(p.id, parsePlayerID(t.Player))
	})
}

// Block hides another player's name from the caller, and ends any friendship.
func (s *Store) Block(ctx context.Context, caller Caller, t protocol.Target) (protocol.Account, error) {
	return s.editPeople(ctx, caller, t.Edit, func(tx *transaction, p *player) error {
		return tx.block(p.id, parsePlayerID(t.Player))
	})
}

func (tx *transaction) block(p, other playerID) error {
	if err := tx.relate(p, block, other); err != nil {
		return err
	}
	tx.touch(p)
	return tx.unfriend(p, other)
}

// Unblock undoes [Store.Block], but for the friendship.
func (s *Store) Unblock(ctx context.Context, caller Caller, t protocol.Target) (protocol.Account, error) {
	return s.editPeople(ctx, caller, t.Edit, func(tx *transaction, p *player) error {
		tx.touch(p.id)
		return tx.unrelate(p.id, block, parsePlayerID(t.Player))
	})
}

// Report brings another player to the operator's notice. A second report adds nothing.
func (s *Store) Report(ctx context.Context, caller Caller, t protocol.Target) (protocol.Account, error) {
	return s.edit(ctx, caller, t.Edit, func(tx *transaction, p *player) error {
		return tx.relate(p.id, report, parsePlayerID(t.Player))
	})
}

func (tx *transaction) relate(p playerID, kind relation, other playerID) error {
	if p == other {
		return protocol.ErrBadRequest.Because(fmt.Sprintf("you cannot %s yourself", kind))
	}
	var others int
	err := tx.Row(`SELECT (SELECT count(*) FROM relations WHERE player = $1 AND kind = $2 AND other <> $3)
		FROM players WHERE id = $3`, p, kind, other).Scan(&others)
	if err != nil {
		return ifNoRow(err, errNoPlayer)
	}
	if others >= maxRelations {
		return protocol.ErrTooLarge.Because(fmt.Sprintf("a player can have at most %d %ss", maxRelations, kind))
	}
	return tx.Exec(`INSERT INTO relations (player, kind, other) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, p, kind, other)
}

func (tx *transaction) unrelate(p playerID, kind relation, other playerID) error {
	return tx.Exec(`DELETE FROM relations WHERE player = $1 AND kind = $2 AND other = $3`, p, kind, other)
}

func (tx *transaction) unfriend(p, other playerID) error {
	if err := tx.unrelate(p, friend, other); err != nil {
		return err
	}
	return tx.unrelate(other, friend, p)
}

// relationsOf returns each kind in order of name.
func relationsOf(db *sqldb.Session, p playerID) (map[relation][]protocol.Person, error) {
	related := map[relation][]protocol.Person{}
	var kind relation
	var other player
	err := db.Scan([]any{&kind, &other.id, &other.name}, func() bool {
		related[kind] = append(related[kind], protocol.Person{Player: other.id.public(), Name: other.name})
		return true
	}, `SELECT kind, id, name FROM relations JOIN players ON id = other WHERE player = $1`, p)
	for _, people := range related {
		slices.SortFunc(people, func(a, b protocol.Person) int {
			return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Player, b.Player))
		})
	}
	return related, err
}
