package hub

import (
	"context"
	"slices"
	"time"

	"wooords/internal/rules/room"
	"wooords/net/server/internal/store"
)

// A Line carries news to one device. Neither method may wait.
type Line interface {
	// Send takes a [room.News] in JSON, which other lines share.
	Send(message []byte)
	// End says why no more will come.
	End(cause error)
}

// A Member is one device's connection to a room.
type Member struct {
	room   *liveRoom
	caller store.Caller
	line   Line
	// seat and players are as the member was last told.
	seat    int
	players []room.Player
}

// Show returns a room and its players, and seats nobody.
func (h *Hub) Show(caller store.Caller, code room.Code) (news room.News, err error) {
	r := h.hold(code)
	defer h.release(r)
	err = r.turn(func(ctx context.Context) error {
		if err := r.catchUp(ctx); err != nil {
			return err
		}
		state := r.state
		view, err := r.store.ViewRoom(ctx, caller, state)
		if err != nil {
			return err
		}
		news = room.News{Now: h.now(), Room: &state, Seat: view.Seat, Players: view.Players}
		return view.Barrier
	})
	return news, err
}

// Join seats a caller, and sends the whole room down their line. The member must [Member.Part].
func (h *Hub) Join(caller store.Caller, code room.Code, line Line) (*Member, error) {
	r := h.hold(code)
	m := &Member{room: r, caller: caller, line: line, seat: store.NoSeat}
	err := r.turn(func(ctx context.Context) error {
		arrival, err := r.write(ctx, func() (room.Event, error) { return r.store.Arrive(ctx, caller, r.state) })
		if err != nil {
			return err
		}
		r.arrivals[arrival.Seat] = arrival.Revision
		if err := r.brief(ctx, m, nil); err != nil {
			return err
		}
		r.members = append(r.members, m)
		return nil
	})
	if err != nil {
		h.release(r)
		return nil, err
	}
	return m, nil
}

// Move has a move decided and answered. The error is never the rules' refusal, which is an answer.
func (m *Member) Move(move room.Move) error {
	r := m.room
	arrived := r.hub.now() // the wait for a turn is not the player's doing
	return r.turn(func(ctx context.Context) error {
		var refusal error
		decide := func() (e room.Event) {
			if m.isPresent() {
				e, refusal = r.state.Decide(m.seat, move, arrived, r.hub.config.Dictionary)
			}
			return e
		}
		e, err := r.commit(ctx, decide)
		if err == nil && e.Kind == "" && move.Kind != room.Ping {
			// No write has shown that the copy is current, and a refusal must not rest on an old one.
			if err = r.catchUp(ctx); err == nil {
				e, err = r.commit(ctx, decide)
			}
		}
		if err == nil && e.Kind == "" && m.isPresent() {
			m.line.Send(r.encode(answer(move, refusal)))
		}
		return err
	})
}

func (m *Member) isPresent() bool { return slices.Contains(m.room.members, m) }

// answer is for a move that has no event.
func answer(move room.Move, refusal error) room.News {
	if refusal == nil {
		return room.News{}
	}
	return room.News{Refused: &room.Refused{Move: move, Reason: room.Refusal(refusal.Error())}}
}

// Part ends a membership. The others see the seat as away unless it is soon taken up again.
func (m *Member) Part() {
	r := m.room
	r.mu.Lock()
	defer r.mu.Unlock()
	r.forget(m)
	seat, arrival := m.seat, r.arrivals[m.seat]
	time.AfterFunc(r.hub.config.Pace.Grace, func() {
		defer r.hub.release(r)
		r.background(func(ctx context.Context) error {
			if seat == store.NoSeat {
				return nil
			}
			return r.lose(ctx, seat, arrival)
		})
	})
}
