package store_test

import (
	"errors"
	"testing"
	"time"

	"wooords/internal/rules/room"
	"wooords/net/protocol"
	"wooords/net/server/internal/store"
	"wooords/puzzles"
)

func (s *replica) newRoom(kind room.Kind) *room.Room {
	return new(must(s.Room(ctx, must(s.NewRoom(ctx, protocol.RoomOrder{Kind: kind})))))
}

func (s *replica) add(r *room.Room, e room.Event) {
	check(s.t, errors.Join(s.Append(ctx, *r, e), r.Apply(e)))
}

func (s *replica) deal(r *room.Room) {
	s.add(r, r.Begin(room.RackOf(must(puzzles.Find(level, dict)), dict), room.TimeOf(s.now)))
}

func (s *replica) move(r *room.Room, seat int, move room.Move) {
	s.add(r, must(r.Decide(seat, move, room.TimeOf(s.now), dict)))
}

func (d device) arrive(r *room.Room) device {
	check(d.s.t, r.Apply(must(d.s.Arrive(ctx, d.Caller, *r))))
	return d
}

func (d device) waitingOn(s *store.Store) protocol.Waiting {
	waiting, _, err := s.Waiting(ctx, d.Caller)
	check(d.s.t, err)
	return waiting
}

func TestARoomsLogStaysShort(t *testing.T) {
	each(t, func(t *testing.T, s *replica) {
		r := s.newRoom(room.Team)
		s.register("Ann").arrive(r)
		s.deal(r)
		s.move(r, 0, room.Move{Kind: room.Make, Deal: 1, Word: r.Rack.Goal[0]})
		early := *r
		for r.Revision < 191 {
			s.move(r, 0, room.Move{Kind: room.React, Reaction: "wow"})
		}
		same(t, "the room on another replica", must(open(t, s.address).Room(ctx, r.Code)), *r)
		same(t, "the events that are kept", rows(t, s.address)["room_events"], 127)
		same(t, "the latest events", len(must(s.EventsAfter(ctx, r.Code, 100))), 91)
		same(t, "those after one that has gone", failure(s.EventsAfter(ctx, r.Code, early.Revision)), room.ErrGap)
		same(t, "an event in the place of one that has gone", s.Append(ctx, early, early.Lose(0, 1, 0)), store.ErrBehind)
	})
}

func TestAnExpiredRoomLeavesNoRow(t *testing.T) {
	each(t, func(t *testing.T, s *replica) {
		ann, team := s.register("Ann"), s.newRoom(room.Team)
		ann.arrive(team)
		for range 20 {
			ann.arrive(s.newRoom(room.Race))
		}
		later := must(store.Open(ctx, store.Config{Address: s.address, Now: func() time.Time { return christmas.Add(24 * time.Hour) }}))
		defer later.Close()
		same(t, "her rooms", len(ann.waitingOn(later).Rooms), 1)
		check(t, later.RemoveExpiredRooms(ctx))
		left := rows(t, s.address)
		same(t, "the rows", []int{left["rooms"], left["room_events"], left["seats"]}, []int{1, 1, 1})
	})
}

func TestAPlayersRoomsAreThoseInWhichTheyAreSeated(t *testing.T) {
	each(t, func(t *testing.T, s *replica) {
		team, race, left := s.newRoom(room.Team), s.newRoom(room.Race), s.newRoom(room.Team)
		ann := s.register("Ann").arrive(race).arrive(team).arrive(left)
		s.move(left, 0, room.Move{Kind: room.Leave})
		s.register("Bob").arrive(team)
		must(s.Block(ctx, ann.Caller, ann.target(s.register("Cat").arrive(team))))
		s.deal(team)
		s.move(team, 1, room.Move{Kind: room.Make, Deal: 1, Word: team.Rack.Goal[0]})
		same(t, "her rooms", ann.waitingOn(s.Store).Rooms, []protocol.RoomSummary{
			{Code: team.Code, Kind: room.Team, Others: []string{"Bob"}, Found: 1, Goal: len(team.Rack.Goal)},
			{Code: race.Code, Kind: room.Race},
		})
	})
}

func TestAPlayerIsInOnlySoManyRooms(t *testing.T) {
	each(t, func(t *testing.T, s *replica) {
		ann := s.register("Ann")
		var last *room.Room
		for range store.MaxRooms {
			last = s.newRoom(room.Race)
			ann.arrive(last)
		}
		refused(t, "one more", failure(s.Arrive(ctx, ann.Caller, *s.newRoom(room.Race))), protocol.ErrTooLarge)
		ann.arrive(last)
		check(t, s.Delete(ctx, ann.Caller))
		same(t, "the seats that still name her", rows(t, s.address)["seats"], 0)
	})
}

func TestALinkReadsOnlyTheRoomsInWhichItLeavesTwoSeats(t *testing.T) {
	each(t, func(t *testing.T, s *replica) {
		ann := s.register("Ann").arrive(s.newRoom(room.Team))
		exec(t, s.address, `UPDATE rooms SET snapshot = 'unreadable'`)
		check(t, s.register("tablet").join(ann.linkCode()))
	})
}

func TestARestorationNotesARoomOnceHoweverManyDevicesItRemoves(t *testing.T) {
	each(t, func(t *testing.T, s *replica) {
		ann, changes := s.register("Ann").arrive(s.newRoom(room.Team)), 0
		s.WatchRooms(func(store.RoomChange) { changes++ })
		must(s.Restore(ctx, ann.Caller, protocol.Restoration{Removed: []protocol.DeviceID{"01", "02", "03"}}))
		same(t, "the changes", changes, 1)
	})
}
