package store

import (
	"context"
	"strings"
	"time"

	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
)

// maxExportSize is in bytes of records. It is decades of daily play, but a program
// can send far more.
const maxExportSize = 32 << 20

// Export returns everything that is held about the caller's player, but for secrets.
// Exports take turns, as each holds a whole history in memory.
func (s *Store) Export(ctx context.Context, caller Caller) (export protocol.Export, err error) {
	// After a link, the history may not be all in one place yet.
	err = s.finishChores(ctx, `SELECT chores.player FROM devices JOIN chores ON heir = devices.player WHERE id = $1`, caller.Device)
	if err != nil {
		return export, err
	}
	if err := s.exporting.Acquire(ctx, 1); err != nil {
		return export, err
	}
	defer s.exporting.Release(1)
	err = s.db.Snapshot(ctx, func(db *sqldb.Session) (err error) {
		if export.Account, err = readAccount(db, caller.Device); err != nil {
			return err
		}
		export.Account.Access = protocol.Access{}
		p := parsePlayerID(export.Account.Player)
		if err := exportIdentity(db, p, &export); err != nil {
			return err
		}
		if export.Invitations, err = exportInvitations(db, p); err != nil {
			return err
		}
		if export.Suggestions, err = suggestionsOf(db, p); err != nil {
			return err
		}
		if export.Seats, err = exportRooms(db, p); err != nil {
			return err
		}
		return exportPlay(db, p, &export)
	})
	return export, err
}

func exportIdentity(db *sqldb.Session, p playerID, export *protocol.Export) error {
	var created int64
	if err := db.Row(`SELECT created FROM players WHERE id = $1`, p).Scan(&created); err != nil {
		return err
	}
	identities, err := sqldb.Column[string](db, `SELECT id FROM identities WHERE player = $1 ORDER BY id`, p)
	if err != nil {
		return err
	}
	related, err := relationsOf(db, p)
	if err != nil {
		return err
	}
	export.Created, export.GameCenterID, export.Reported = time.Unix(created, 0).UTC(), strings.Join(identities, " "), related[report]
	export.Devices, err = sqldb.Column[protocol.DeviceID](db, `SELECT id FROM devices WHERE player = $1 ORDER BY id`, p)
	return err
}

func exportPlay(db *sqldb.Session, p playerID, export *protocol.Export) error {
	var size int64
	if err := db.Row(`SELECT coalesce(sum(length(body)), 0) FROM records WHERE player = $1`, p).Scan(&size); err != nil {
		return err
	}
	if size > maxExportSize {
		return protocol.ErrTooLarge.Because("the history is too large to export: sync brings all of it to any linked device")
	}
	entries, err := entriesOf(db, p)
	if err != nil {
		return err
	}
	export.Entries = make(map[protocol.BoardID]protocol.Entry, len(entries))
	for _, e := range entries {
		export.Entries[e.board] = e.public(0)
	}
	bodies, err := sqldb.Column[[]byte](db, `SELECT body FROM records WHERE player = $1 ORDER BY puzzle`, p)
	if err != nil {
		return err
	}
	export.Records, err = decodeRecords(bodies)
	return err
}
