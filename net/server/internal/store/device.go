package store

import (
	"context"
	"encoding/hex"
	"errors"
	"math"
	"math/rand/v2"

	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
)

var (
	errUnknownDevice = protocol.ErrUnknownDevice.Because("this device is not registered")
	errDeleted       = protocol.ErrDeleted.Because("this device's account was deleted")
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
	err := db.Row(`SELECT secret, player FROM devices WHERE id = $1 UNION ALL SELECT NULL, 0 FROM tombstones WHERE device = $1`,
		id).Scan((*[]byte)(&caller.Secret), &caller.player)
	switch {
	case err != nil:
		return Caller{}, ifNoRow(err, errUnknownDevice)
	case caller.player == 0:
		return Caller{}, errDeleted
	}
	return caller, nil
}

// whyUnknown returns the error for a device that has no player.
func whyUnknown(db *sqldb.Session, id protocol.DeviceID) error {
	if err := db.Row(`SELECT device FROM tombstones WHERE device = $1`, id).Scan(&id); err != nil {
		return ifNoRow(err, errUnknownDevice)
	}
	return errDeleted
}

// Register makes a new player for a device, unless it has one or had one deleted.
func (s *Store) Register(ctx context.Context, secret protocol.Secret, name string) (Caller, error) {
	var caller Caller
	register := func(tx *transaction) (err error) {
		if caller, err = readDevice(tx.Session, secret.Device()); !errors.Is(err, protocol.ErrUnknownDevice) {
			return err
		}
		caller = Caller{Device: secret.Device(), Secret: secret}
		for caller.player == 0 { // until neither the id nor the code is taken
			err := tx.Row(`INSERT INTO players (id, name, friend_code, created) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING id`,
				1+rand.Int64N(math.MaxInt64), name, protocol.NewCode(protocol.FriendCodeLength), s.now().Unix()).Scan(&caller.player)
			if ifNoRow(err, nil) != nil {
				return err
			}
		}
		return tx.Exec(`INSERT INTO devices (id, secret, player) VALUES ($1, $2, $3)`, caller.Device, []byte(secret), caller.player)
	}
	if err := s.writeInGroup(ctx, &job{change: register}); err != nil {
		return Caller{}, err
	}
	return caller, nil
}
