package hub

import (
	"context"
	"slices"

	"wooords/internal/rules/room"
)

// connected returns the seats that have a member on this replica.
func (r *liveRoom) connected() (seats []int) {
	for _, m := range r.members {
		if !slices.Contains(seats, m.seat) {
			seats = append(seats, m.seat)
		}
	}
	return seats
}

// lose marks a seat as away, unless it is connected here or has arrived again since.
func (r *liveRoom) lose(ctx context.Context, seat int, arrival int64) error {
	_, err := r.commit(ctx, func() room.Event {
		if seat >= len(r.state.Seats) || slices.Contains(r.connected(), seat) {
			return room.Event{}
		}
		return r.state.Lose(seat, arrival, r.hub.now())
	})
	return err
}

// returnMembers brings back any who are connected, but were marked as away when their other device went.
func (r *liveRoom) returnMembers(ctx context.Context) error {
	for {
		e, err := r.commit(ctx, func() room.Event {
			i := slices.IndexFunc(r.members, func(m *Member) bool { return r.state.Seats[m.seat].Presence == room.Away })
			if i < 0 {
				return room.Event{}
			}
			arrival, _ := r.state.Arrive(r.members[i].seat, r.hub.now()) // never refused to one who is seated
			return arrival
		})
		if err != nil || e.Kind == "" {
			return err
		}
		r.arrivals[e.Seat] = e.Revision
	}
}

// renew vouches for this replica's members, and loses the seats that a dead replica has left here.
func (r *liveRoom) renew(ctx context.Context) error {
	r.schedule(&r.renewal, r.hub.config.Pace.Renewal, r.renew)
	if err := r.store.RenewSeats(ctx, r.code, r.connected()); err != nil {
		return err
	}
	// This also mends a copy that the journal has failed, as after a restore under a live server.
	if err := r.catchUp(ctx); err != nil {
		return err
	}
	before := r.state.Seats
	lapsed, err := r.store.LapsedSeats(ctx, r.code, lapse)
	if err != nil {
		return err
	}
	for seat := range before {
		if !slices.Contains(lapsed, seat) {
			continue
		}
		if err := r.lose(ctx, seat, before[seat].Arrival); err != nil {
			return err
		}
	}
	return nil
}
