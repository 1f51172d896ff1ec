package store

import (
	"context"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
)

var (
	errUnknownDevice  = protocol.ErrUnknownDevice.Because("this device is not registered")
	errDeleted        = protocol.ErrDeleted.Because("this device's account was deleted")
	errRemoved        = &protocol.Error{Code: protocol.ErrDeleted, Message: "this device was removed from its account", Removed: true}
	errTooManyDevices = protocol.ErrTooLarge.Because(fmt.Sprintf("a player can have at most %d devices", protocol.MaxDevices))
)

// A Caller is a registered device.
type Caller struct {
	Device protocol.DeviceID
	Secret protocol.Secret
	player playerID // when it was looked up
}

// Device returns a device, or [protocol.ErrUnknownDevice] or [protocol.ErrDeleted].
// If another process has only just deleted it, the error may wait for the Caller's first use.
func (s *Store) Device(ctx context.Context, id protocol.DeviceID) (Caller, error) {
	cache := s.mirror.devices.Load()
	if caller, cached := cache.Get(id); cached {
		return caller, nil
	}
	if _, err := hex.DecodeString(string(id)); err != nil {
		return Caller{}, errUnknownDevice // and PostgreSQL would refuse some other texts
	}
	caller, err := readDevice(s.db.Read(ctx), id)
	if err == nil {
		cache.Add(id, caller)
	}
	return caller, err
}

func readDevice(db *sqldb.Session, id protocol.DeviceID) (Caller, error) {
	caller := Caller{Device: id}
	err := db.Row(`SELECT secret, player FROM devices WHERE id = $1`, id).Scan((*[]byte)(&caller.Secret), &caller.player)
	if errors.Is(err, sql.ErrNoRows) {
		return Caller{}, whyUnknown(db, id)
	}
	return caller, err
}

// whyUnknown returns the error for a device that has no player.
func whyUnknown(db *sqldb.Session, id protocol.DeviceID) error {
	var removed bool
	switch err := db.Row(`SELECT removed_by <> 0 FROM tombstones WHERE device = $1`, id).Scan(&removed); {
	case err != nil:
		return ifNoRow(err, errUnknownDevice)
	case removed:
		return errRemoved
	}
	return errDeleted
}

func devicesOf(db *sqldb.Session, p playerID) ([]protocol.Device, error) {
	return sqldb.All(db, func(d *protocol.Device) []any { return []any{&d.ID, &d.System, &d.Joined} },
		`SELECT id, system, joined FROM devices WHERE player = $1 ORDER BY joined, id`, p)
}

// Register makes a new player for a device, unless it has one or had one deleted.
func (s *Store) Register(ctx context.Context, r protocol.Registration, name string) (Caller, error) {
	var caller Caller
	register := func(tx *transaction) (err error) {
		if caller, err = readDevice(tx.Session, r.Secret.Device()); !errors.Is(err, protocol.ErrUnknownDevice) {
			return err
		}
		caller = Caller{Device: r.Secret.Device(), Secret: r.Secret}
		if r.Former == nil {
			caller.player, err = tx.addPlayer(name, tombstone{})
		} else {
			caller.player, err = tx.heirOf(r, name)
		}
		if err != nil {
			return err
		}
		return tx.Exec(`INSERT INTO devices (id, secret, player, system, joined) VALUES ($1, $2, $3, $4, $5)`,
			caller.Device, []byte(r.Secret), caller.player, r.System, tx.now.Unix())
	}
	if err := s.writeInGroup(ctx, &job{change: register}); err != nil {
		return Caller{}, err
	}
	return caller, nil
}

// SetSystem says what a device runs on, if it registered before games did.
func (s *Store) SetSystem(ctx context.Context, caller Caller, system protocol.System) error {
	return s.write(ctx, func(tx *transaction) error {
		return tx.Exec(`UPDATE devices SET system = $2 WHERE id = $1 AND system = ''`, caller.Device, system)
	})
}

// addPlayer makes one who is hidden or banned as the last one was.
func (tx *transaction) addPlayer(name string, last tombstone) (p playerID, _ error) {
	for p == 0 { // until neither the id nor the code is taken
		err := tx.Row(`INSERT INTO players (id, name, friend_code, created, account_key, hidden, banned) VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT DO NOTHING RETURNING id`,
			newPlayerID(), name, protocol.NewCode(protocol.FriendCodeLength), tx.now.Unix(), newKey(), last.hidden, last.banned).Scan(&p)
		if ifNoRow(err, nil) != nil {
			return 0, err
		}
	}
	return p, nil
}

// RemoveDevice takes a device off the caller's player. The last one takes the player with it.
func (s *Store) RemoveDevice(ctx context.Context, caller Caller, r protocol.Removal) (protocol.Account, error) {
	return s.edit(ctx, caller, r.Edit, func(tx *transaction, p *player) error {
		devices, err := devicesOf(tx.Session, p.id)
		switch {
		case err != nil, !slices.ContainsFunc(devices, func(d protocol.Device) bool { return d.ID == r.Device }):
			return err // if it has gone, that is what was asked for
		case len(devices) == 1:
			return tx.erase(p, newPlayerID())
		}
		if err := tx.removeDevice(p, r.Device); err != nil {
			return err
		}
		if err := tx.touchRooms(p.id); err != nil {
			return err
		}
		p.changed.Access = tx.stamp(p.changed.Access)
		return tx.setAccess(p, protocol.Access{Key: newKey()})
	})
}

// removeDevice takes a device off a player, unless it is another's. It gets no way back, and
// neither does any device of an account that the player had before. The caller must touch the player's rooms.
func (tx *transaction) removeDevice(p *player, device protocol.DeviceID) error {
	if err := tx.Exec(`DELETE FROM devices WHERE id = $1 AND player = $2`, device, p.id); err != nil {
		return err
	}
	if err := tx.Exec(`UPDATE tombstones SET heir = 0 WHERE heir = $1`, p.id); err != nil {
		return err
	}
	tx.news.Devices = true
	return tx.Exec(`INSERT INTO tombstones (device, removed_by, hidden, banned) SELECT $1, id, hidden, banned FROM players
		WHERE id = $2 AND NOT EXISTS (SELECT 1 FROM devices WHERE id = $1) ON CONFLICT DO NOTHING`, device, p.id)
}

// removedBy returns as many of the devices that a player has removed as a restoration may name.
func removedBy(db *sqldb.Session, p playerID) ([]protocol.DeviceID, error) {
	return sqldb.Column[protocol.DeviceID](db, `SELECT device FROM tombstones WHERE removed_by = $1 ORDER BY device LIMIT CAST($2 AS BIGINT)`,
		p, protocol.MaxDevices)
}
