package store

import (
	"wooords/internal/rules/mode"
	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
	"wooords/puzzles"
)

// A place orders a board: the lowest is first, and no two are equal. Its high bits
// fall as the score rises, and its low bits count up with each score that arrives.
// Zero is no place.
type place int64

const (
	arrivalBits = 36
	// topScore is centuries of perfect dailies on the IQ board. Higher scores tie.
	topScore = 1<<(63-arrivalBits) - 1
)

func placeOf(score int, arrival int64) place {
	return place(int64(topScore-min(score, topScore))<<arrivalBits | arrival)
}

// An entry is a row of the entries table. It repeats its player's name and
// whether they are listed, so that a page is one short scan of one table.
type entry struct {
	entryKey
	place  place
	listed bool
	line   protocol.Entry // without rank or player
}

type entryKey struct {
	player playerID
	board  protocol.BoardID
}

// lineColumns are what a page shows.
const (
	lineColumns  = `player, name, score, millis, words, longest, combo, hints, input`
	entryColumns = `board, place, listed, ` + lineColumns
)

func (e *entry) lineFields() []any {
	l := &e.line
	return []any{(*int64)(&e.player), &l.Name, &l.Score, &l.Millis, &l.Words, &l.Longest, &l.Combo, &l.Hints, &l.Input}
}

func (e *entry) fields() []any {
	return append([]any{&e.board, (*int64)(&e.place), &e.listed}, e.lineFields()...)
}

func (e *entry) values() []any {
	l := &e.line
	return []any{string(e.board), int64(e.place), e.listed, int64(e.player), l.Name, l.Score, l.Millis, l.Words, l.Longest, l.Combo, l.Hints, l.Input}
}

// shown returns the entry's place, or zero if it is off the board.
func (e *entry) shown() place {
	if !e.listed {
		return 0
	}
	return e.place
}

func (e *entry) public(rank int) protocol.Entry {
	line := e.line
	line.Rank, line.Player = rank, e.player.public()
	return line
}

// boardsOf returns the boards that rank one puzzle alone.
func boardsOf(id puzzles.ID) []protocol.BoardID {
	if mode.Of(id).Dated {
		return []protocol.BoardID{protocol.BoardID(id), protocol.UnhurriedBoard(id)}
	}
	return []protocol.BoardID{protocol.BoardID(id)}
}

func entriesOf(db *sqldb.Session, p playerID) ([]entry, error) {
	return sqldb.All(db, (*entry).fields, `SELECT `+entryColumns+` FROM entries WHERE player = $1`, p)
}
