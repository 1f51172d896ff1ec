package store

import (
	"slices"

	"wooords/internal/rules/room"
	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
)

// roomCodesOf returns the rooms in which a player has had more than some seats, those that will last longest first.
func roomCodesOf(db *sqldb.Session, p playerID, moreThan int) ([]room.Code, error) {
	return sqldb.Column[room.Code](db, `SELECT code FROM rooms WHERE code IN (
		SELECT room FROM seats WHERE player = $1 GROUP BY room HAVING count(*) > $2) ORDER BY expires DESC, code`, p, moreThan)
}

// visitRooms shows a function the rooms of [roomCodesOf], until it wants no more.
func visitRooms(db *sqldb.Session, p playerID, moreThan int, visit func(seating) (more bool, _ error)) error {
	codes, err := roomCodesOf(db, p, moreThan)
	if err != nil {
		return err
	}
	for _, code := range codes {
		r, err := readRoom(db, code)
		if err != nil {
			return err
		}
		s, err := readSeating(db, &r, p)
		if err != nil {
			return err
		}
		if more, err := visit(s); err != nil || !more {
			return err
		}
	}
	return nil
}

// maxSummaries is the most rooms that a player is reminded of.
const maxSummaries = 20

// roomsOf returns some of those in which a player is seated, and how many it read to find them.
func roomsOf(db *sqldb.Session, p playerID, now room.Time) (summaries []protocol.RoomSummary, read int, _ error) {
	err := visitRooms(db, p, 0, func(s seating) (bool, error) {
		read++
		if s.place().Seated() && now < s.room.Expires {
			summaries = append(summaries, s.summary(now))
		}
		return len(summaries) < maxSummaries, nil
	})
	return summaries, read, err
}

func (s seating) summary(now room.Time) protocol.RoomSummary {
	r := s.room
	summary := protocol.RoomSummary{Code: r.Code, Kind: r.Kind, Finished: r.Phase(now) == room.Finished, Found: r.GoalFound(), Goal: len(r.Rack.Goal)}
	own := s.seat()
	for seat, p := range s.players() {
		if seat != own && r.Seats[seat].Seated() && p.Name != "" {
			summary.Others = append(summary.Others, p.Name)
		}
	}
	return summary
}

// touchRooms has every process look again at who is in a player's rooms.
func (tx *transaction) touchRooms(p playerID) error {
	codes, err := roomCodesOf(tx.Session, p, 0)
	for _, code := range codes {
		tx.news.Rooms = append(tx.news.Rooms, RoomChange{Code: code})
	}
	return err
}

// vacateSeats has a player leave every seat but the first few that they hold in each room.
func (tx *transaction) vacateSeats(p playerID, kept int) error {
	if err := tx.touchRooms(p); err != nil {
		return err
	}
	return visitRooms(tx.Session, p, kept, func(s seating) (bool, error) {
		r := *s.room
		held := slices.DeleteFunc(s.own(), func(seat int) bool { return !r.Seats[seat].Seated() })
		for _, seat := range held[min(kept, len(held)):] {
			left, err := r.Decide(seat, room.Move{Kind: room.Leave}, room.TimeOf(tx.now), nil)
			if err != nil {
				return false, err
			}
			if err := tx.addEvent(r, left); err != nil {
				return false, err
			}
			_ = r.Apply(left) // as addEvent has shown
		}
		return true, nil
	})
}

func exportRooms(db *sqldb.Session, p playerID) (exported []protocol.ExportedSeat, _ error) {
	err := visitRooms(db, p, 0, func(s seating) (bool, error) {
		r := s.room
		events, err := readEvents(db, r.Code, 0)
		if err != nil {
			return false, err
		}
		for _, seat := range s.own() {
			e := protocol.ExportedSeat{
				Code: r.Code, Kind: r.Kind, Seat: seat, Presence: r.Seats[seat].Presence,
				Finds:  slices.DeleteFunc(slices.Clone(r.Finds), func(f room.Find) bool { return f.Seat != seat }),
				Events: slices.DeleteFunc(slices.Clone(events), func(e room.Event) bool { return e.Seat != seat || e.Kind == room.Dealt }),
			}
			if err := db.Row(`SELECT seen FROM seats WHERE room = $1 AND seat = $2`, r.Code, seat).Scan(&e.Seen); err != nil {
				return false, err
			}
			exported = append(exported, e)
		}
		return true, nil
	})
	return exported, err
}
