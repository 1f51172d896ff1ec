package store

import (
	"database/sql"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math"
	"math/rand/v2"
	"strings"

	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
)

// A playerID is positive and random, so that it tells nothing of the player.
type playerID int64

func newPlayerID() playerID { return playerID(1 + rand.Int64N(math.MaxInt64)) }

var errNoPlayer = protocol.ErrNotFound.Because("there is no such player")

func (p playerID) public() protocol.PlayerID {
	return protocol.PlayerID(hex.EncodeToString(binary.BigEndian.AppendUint64(make([]byte, 0, 8), uint64(p))))
}

// parsePlayerID returns zero, which is nobody, for anything but an id.
func parsePlayerID(id protocol.PlayerID) playerID {
	data, err := hex.DecodeString(strings.TrimSpace(string(id)))
	if err != nil || len(data) != 8 {
		return 0
	}
	return playerID(binary.BigEndian.Uint64(data))
}

// A player is the part of a row of the players table that changes.
type player struct {
	id             playerID
	name           string
	version        int64
	hidden, banned bool
	changed        protocol.Stamps
	// revision counts the changes to the player's records, and checksum is the
	// exclusive or of their digests.
	revision, checksum int64
	// inherits is set if there are frozen entries that wait for their runs.
	inherits bool
	// awaits is set while the records of a player who has gone are still on their way to this one.
	awaits bool
	stock  stock
}

const playerColumns = `players.id, name, version, hidden, banned, name_changed, hidden_changed, access_changed, people_changed, revision, checksum,
	EXISTS (SELECT 1 FROM frozen WHERE heir = players.id), EXISTS (SELECT 1 FROM chores WHERE heir = players.id), challenges, jam_games`

func (p *player) fields() []any {
	return []any{
		(*int64)(&p.id), &p.name, &p.version, &p.hidden, &p.banned,
		&p.changed.Name, &p.changed.Hidden, &p.changed.Access, &p.changed.People, &p.revision, &p.checksum, &p.inherits,
		&p.awaits, &p.stock.challenges, &p.stock.jamGames,
	}
}

func (p *player) listed() bool { return !p.hidden && !p.banned }

func readPlayer(db *sqldb.Session, id playerID) (p player, err error) {
	err = db.Row(`SELECT `+playerColumns+` FROM players WHERE id = $1`, id).Scan(p.fields()...)
	return p, ifNoRow(err, errNoPlayer)
}

// playerOf looks afresh, since a device's player may have been merged or deleted.
func playerOf(db *sqldb.Session, device protocol.DeviceID) (p player, err error) {
	err = db.Row(`SELECT `+playerColumns+` FROM devices JOIN players ON players.id = player WHERE devices.id = $1`, device).Scan(p.fields()...)
	if errors.Is(err, sql.ErrNoRows) {
		return p, whyUnknown(db, device)
	}
	return p, err
}

// stamp returns the time of a change, which is after the last even if the clock has gone back.
func (tx *transaction) stamp(last int64) int64 { return max(tx.now.UnixMicro(), last+1) }

// amend runs a change to a player, and saves any stamp that it has moved.
func (tx *transaction) amend(p *player, do func(*transaction, *player) error) error {
	before := *p
	if err := do(tx, p); err != nil || p.id == before.id && p.changed == before.changed {
		return err
	}
	c := p.changed
	return tx.Exec(`UPDATE players SET name_changed = $2, hidden_changed = $3, access_changed = $4, people_changed = $5 WHERE id = $1`,
		p.id, c.Name, c.Hidden, c.Access, c.People)
}

func (tx *transaction) rename(p *player, name string) error {
	p.name, p.changed.Name = name, tx.stamp(p.changed.Name)
	return tx.relabel(p)
}

// relabel saves a player's name and whether they are on the boards, in their entries too.
func (tx *transaction) relabel(p *player) error {
	err := tx.Exec(`UPDATE players SET name = $2, hidden = $3, banned = $4 WHERE id = $1`, p.id, p.name, p.hidden, p.banned)
	if err != nil {
		return err
	}
	if err := tx.touchRooms(p.id); err != nil {
		return err
	}
	return tx.begin(chore{player: p.id, kind: relabelChore})
}

// relabelStep is about as much work as the records of one sync.
const relabelStep = 512

// relabelSome brings the next few of a player's entries into line with the player.
func (tx *transaction) relabelSome(c chore) (done bool, _ error) {
	p, err := readPlayer(tx.Session, c.player)
	if err != nil {
		return false, err
	}
	entries, err := sqldb.All(tx.Session, (*entry).fields, `SELECT `+entryColumns+` FROM entries
		WHERE player = $1 AND board > $2 ORDER BY board LIMIT CAST($3 AS BIGINT)`, p.id, c.reached, relabelStep)
	if err != nil {
		return false, err
	}
	after := c.reached
	for _, e := range entries {
		c.reached = e.board
		if from := e.shown(); e.listed != p.listed() || e.line.Name != p.name {
			e.listed = p.listed()
			tx.moved(p.id, move{Board: e.board, From: from, To: e.shown()})
		}
	}
	err = tx.Exec(`UPDATE entries SET name = $2, listed = $3 WHERE player = $1 AND board > $4 AND board <= $5 AND (name <> $2 OR listed <> $3)`,
		p.id, p.name, p.listed(), after, c.reached)
	if err != nil {
		return false, err
	}
	return len(entries) < relabelStep, tx.saveChore(c)
}
