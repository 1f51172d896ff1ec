package store

import (
	"context"

	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
)

// A tombstone is what is left of a device that has lost its player. It keeps one that
// was offline from bringing it all back, and a new account from undoing a ban or a choice.
// A deleted player's key has one too, and so has a banned one's Game Center identity.
type tombstone struct {
	found bool
	// heir is the player who has taken the last one's place or, until then, a number that
	// the tombstones and frozen entries share. Zero is nobody's.
	heir           playerID
	hidden, banned bool
}

// fingerprint names the tombstone of something other than a device.
func fingerprint(kind, text string) protocol.DeviceID {
	return protocol.DeviceID(kind+":") + protocol.Secret(text).Device()
}

func keyTombstone(key protocol.AccountKey) protocol.DeviceID { return fingerprint("key", string(key)) }
func identityTombstone(id string) protocol.DeviceID          { return fingerprint("game-center", id) }

func readTombstone(db *sqldb.Session, id protocol.DeviceID) (t tombstone, _ error) {
	err := db.Row(`SELECT heir, hidden, banned FROM tombstones WHERE device = $1`, id).Scan(&t.heir, &t.hidden, &t.banned)
	t.found = err == nil
	return t, ifNoRow(err, nil)
}

// Delete removes the caller's player, and leaves only tombstones and frozen entries.
func (s *Store) Delete(ctx context.Context, caller Caller) error {
	return s.write(ctx, func(tx *transaction) error {
		p, err := playerOf(tx.Session, caller.Device)
		if err != nil {
			return err
		}
		return tx.erase(&p, newPlayerID())
	})
}

func (tx *transaction) erase(p *player, heir playerID) error {
	buried, err := tombstonesFor(tx.Session, p)
	if err != nil {
		return err
	}
	for _, id := range buried {
		if err := tx.Exec(`INSERT INTO tombstones (device, heir) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, p.id); err != nil {
			return err
		}
	}
	if err := tx.Exec(`UPDATE tombstones SET hidden = $2, banned = $3 WHERE heir = $1`, p.id, p.hidden, p.banned); err != nil {
		return err
	}
	if err := tx.Exec(`UPDATE chores SET kind = $2 WHERE heir = $1`, p.id, deleteChore); err != nil {
		return err
	}
	if err := tx.vacateSeats(p.id, 0); err != nil {
		return err
	}
	if err := tx.passOn(p.id, heir); err != nil {
		return err
	}
	return tx.depart(chore{player: p.id, kind: deleteChore, heir: heir})
}

// tombstonesFor returns the names of those that a player leaves.
func tombstonesFor(db *sqldb.Session, p *player) ([]protocol.DeviceID, error) {
	var key protocol.AccountKey
	if err := db.Row(`SELECT account_key FROM players WHERE id = $1`, p.id).Scan(&key); err != nil {
		return nil, err
	}
	buried, err := sqldb.Column[protocol.DeviceID](db, `SELECT id FROM devices WHERE player = $1 UNION ALL SELECT ticket FROM awaited WHERE player = $1`, p.id)
	buried = append(buried, keyTombstone(key))
	if err != nil || !p.banned {
		return buried, err
	}
	identities, err := sqldb.Column[string](db, `SELECT id FROM identities WHERE player = $1`, p.id)
	for _, id := range identities {
		buried = append(buried, identityTombstone(id))
	}
	return buried, err
}

// passOn gives what players who have gone have left to one heir to another.
func (tx *transaction) passOn(from, to playerID) error {
	if err := tx.Exec(`UPDATE tombstones SET heir = $2 WHERE heir = $1`, from, to); err != nil {
		return err
	}
	if err := tx.Exec(`UPDATE tombstones SET removed_by = $2 WHERE removed_by = $1`, from, to); err != nil {
		return err
	}
	if err := tx.Exec(`UPDATE chores SET heir = $2 WHERE heir = $1`, from, to); err != nil {
		return err
	}
	return tx.passOnFrozen(from, to)
}

// heirOf returns the player for a device that comes back after a deletion: the one
// that another device of that account has made, or else a new one.
func (tx *transaction) heirOf(r protocol.Registration, name string) (playerID, error) {
	former := r.Former.Device()
	last, err := readTombstone(tx.Session, former)
	if err != nil {
		return 0, err
	}
	// It serves once, so that the device cannot come back again after being removed.
	if err := tx.Exec(`UPDATE tombstones SET heir = 0 WHERE device = $1`, former); err != nil {
		return 0, err
	}
	switch devices, err := devicesOf(tx.Session, last.heir); {
	case err != nil:
		return 0, err
	case len(devices) > 0 && r.Returning: // the two may have parted since, which the server has forgotten
		return tx.addPlayer(name, last)
	case len(devices) >= protocol.MaxDevices:
		return 0, errTooManyDevices
	case len(devices) > 0:
		return last.heir, tx.Exec(`UPDATE players SET version = version + 1 WHERE id = $1`, last.heir)
	}
	heir, err := tx.addPlayer(name, last)
	if err != nil || last.heir == 0 {
		return heir, err
	}
	return heir, tx.passOn(last.heir, heir)
}
