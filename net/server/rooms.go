package server

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"

	"github.com/prometheus/client_golang/prometheus"

	"wooords/internal/rules/room"
	"wooords/net/protocol"
	"wooords/net/server/internal/broker"
	"wooords/net/server/internal/dealer"
	"wooords/net/server/internal/hub"
	"wooords/net/server/internal/store"
)

// openHub gives every replica the same racks, which no player can foretell.
func (s *Server) openHub(brokerAddress string) (err error) {
	key := hmac.New(sha256.New, s.store.TokenKey())
	key.Write([]byte("racks"))
	s.hub = hub.New(hub.Config{
		Store: s.store, Dealer: dealer.New(s.dictionary, key.Sum(nil)), Dictionary: s.dictionary, Now: s.now, Logger: s.log,
		Pace: s.pace.hub, Announce: s.announce,
	})
	s.metrics.gauge("wooords_rooms_open", "Rooms that have players on this replica.", s.hub.Rooms)
	s.metrics.gauge("wooords_sockets_open", "WebSockets, greeted or not.", s.lines.count)
	if brokerAddress != "" {
		s.broker, err = broker.Open(brokerAddress, s.log, s.hub.Heard)
		s.metrics.with.NewCounterFunc(prometheus.CounterOpts{Name: "wooords_broker_hints_total", Help: "Changes to rooms that the broker has told of."},
			func() float64 { return float64(s.broker.Hints()) })
	}
	return err
}

func (s *Server) announce(code string) {
	if s.broker != nil {
		s.broker.Publish(code)
	}
}

func (s *Server) newRoom(ctx context.Context, c *call, order protocol.RoomOrder) (protocol.RoomQuery, error) {
	if err := s.limits.chargeRoom(c.caller.Device, c.origin); err != nil {
		return protocol.RoomQuery{}, err
	}
	code, err := s.store.NewRoom(ctx, order)
	return protocol.RoomQuery{Code: code}, err
}

func (s *Server) showRoom(ctx context.Context, c *call, query protocol.RoomQuery) (protocol.RoomMessage, error) {
	code, err := s.findRoom(ctx, c, query.Code)
	if err != nil {
		return protocol.RoomMessage{}, err
	}
	news, err := s.hub.Show(c.caller, code)
	return protocol.RoomMessage{News: news}, err
}

// findRoom tidies a code, under the limits on guesses. Only a wrong one is paid for, so any number of right
// ones can be in flight. Once the allowance is spent a right one gets the same answer as a wrong
// one, but for a player who has been in the room: nobody at their address can lock them out.
func (s *Server) findRoom(ctx context.Context, c *call, typed room.Code) (room.Code, error) {
	code, err := room.ParseCode(string(typed))
	if err != nil {
		return "", protocol.ErrBadCode.Because(err.Error())
	}
	known, err := s.store.HasSeat(ctx, c.caller, code)
	switch {
	case errors.Is(err, store.ErrNoRoom):
		if err := s.limits.chargeGuess(c.caller.Device, c.origin); err != nil {
			return "", err
		}
	case err == nil && !known:
		err = s.limits.mayGuess(c.caller.Device, c.origin)
	}
	return code, err
}
