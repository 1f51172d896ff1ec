package store

import (
	"slices"

	"wooords/net/protocol"
	"wooords/net/server/internal/judge"
)

// handOver passes all but the records and entries of player $1 to player $2. Its codes
// are withdrawn, or they would open an account that they were not made for. A block
// between two players ends their friendship, whichever half it came from.
var handOver = [...]string{
	`UPDATE devices SET player = $2 WHERE player = $1`,
	`UPDATE awaited SET player = $2 WHERE player = $1`,
	`UPDATE identities SET player = $2 WHERE player = $1`,
	`UPDATE seats SET player = $2 WHERE player = $1`,
	`DELETE FROM codes WHERE player = $1 AND player <> $2`,
	`UPDATE players SET created = (SELECT min(created) FROM players WHERE id IN ($1, $2)) WHERE id = $2`,
	`INSERT INTO suggestions SELECT $2, word FROM suggestions WHERE player = $1 ON CONFLICT DO NOTHING`,
	`INSERT INTO relations SELECT $2, kind, other FROM relations WHERE player = $1 AND other <> $2 ON CONFLICT DO NOTHING`,
	`INSERT INTO relations SELECT player, kind, $2 FROM relations WHERE other = $1 AND player <> $2 ON CONFLICT DO NOTHING`,
	`INSERT INTO invitations SELECT $2, kind, sender, puzzle, room, begun, expires FROM invitations WHERE player = $1 AND sender <> $2 ON CONFLICT DO NOTHING`,
	`INSERT INTO invitations SELECT player, kind, $2, puzzle, room, begun, expires FROM invitations WHERE sender = $1 AND player <> $2 ON CONFLICT DO NOTHING`,
	`DELETE FROM relations WHERE kind = 'friend' AND (player IN ($1, $2) OR other IN ($1, $2)) AND EXISTS (
		SELECT 1 FROM relations AS b WHERE b.kind = 'block'
		AND (b.player = relations.player AND b.other = relations.other OR b.player = relations.other AND b.other = relations.player))`,
}

// merge moves all that p has to another player, which p then is. That one keeps its
// id, name and friend code, and is hidden or banned if either was.
func (s *Store) merge(tx *transaction, p *player, other playerID) error {
	into, err := readPlayer(tx.Session, other)
	if err != nil {
		return err
	}
	var devices int
	if err := tx.Row(`SELECT count(*) FROM devices WHERE player IN ($1, $2)`, p.id, into.id).Scan(&devices); err != nil {
		return err
	}
	if devices > protocol.MaxDevices {
		return errTooManyDevices
	}
	// Above both, so that no old edit of either can be repeated.
	if err := tx.setVersion(&into, max(p.version, into.version)+1); err != nil {
		return err
	}
	into.hidden, into.banned = into.hidden || p.hidden, into.banned || p.banned
	if err := tx.relabel(&into); err != nil {
		return err
	}
	for _, statement := range handOver {
		if err := tx.Exec(statement, p.id, into.id); err != nil {
			return err
		}
	}
	if err := tx.vacateSeats(into.id, 1); err != nil {
		return err
	}
	if err := tx.passOn(p.id, into.id); err != nil {
		return err
	}
	err = tx.depart(chore{player: p.id, kind: mergeChore, heir: into.id})
	*p = into
	return err
}

// inherit merges another player's record into p's own, or as in a sync the logs that fit.
func (s *Store) inherit(b *batch, p *player, theirs *record) error {
	id := theirs.puzzle
	ours := b.records[recordKey{p.id, id}]
	held, err := s.profileOf(ours)
	if err != nil {
		return err
	}
	offered, err := s.profileOf(theirs)
	if err != nil {
		return err
	}
	merged, whole := mergeWithin(held, offered, id)
	if !whole && slices.Contains(b.tx.begun, theirs.player) { // after the first step it is too late to refuse
		return protocol.ErrTooLarge.Because(tooLong(id))
	}
	b.inheritEntries(p, ours, theirs)
	if merged.Equal(held) {
		return nil
	}
	c, err := contentsOf(merged, id)
	if err != nil {
		return err
	}
	b.score(p, ours, outcomeOf(id, judge.Replay(merged, id, s.dict)))
	b.keep(p, ours, c)
	return nil
}

// inheritEntries leaves p with the entries of the run that was revealed first, or
// else a second account could play with the answers in hand. Of two open runs it
// takes the better place, so that a tie once won stays won.
func (b *batch) inheritEntries(p *player, ours, theirs *record) {
	theirsStands := theirs.revealed != 0 && (ours.revealed == 0 || theirs.revealed < ours.revealed)
	if theirsStands {
		ours.revealed, b.changedRecords[ours] = theirs.revealed, true
	}
	for _, board := range judge.Boards(ours.puzzle) {
		key := entryKey{p.id, board}
		own, hasOwn := b.entries[key]
		e, hasTheirs := b.entries[entryKey{theirs.player, board}]
		switch {
		case theirsStands && !hasTheirs:
			delete(b.entries, key)
		case theirsStands, ours.revealed == 0 && hasTheirs && (!hasOwn || e.place < own.place):
			e.entryKey, e.listed, e.line.Name = key, p.listed(), p.name
			b.entries[key] = e
		}
	}
}
