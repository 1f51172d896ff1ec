package social

import (
	"cmp"
	"context"
	"errors"

	"wooords/internal/session"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/ui/internal/online"
)

// A Standing is how the open run compares with everyone's.
type Standing struct {
	player *session.Player
	online *online.Service

	answer   protocol.Standing
	trouble  error
	fetching bool
}

// NewStanding returns a standing that has not been fetched.
func NewStanding(player *session.Player, online *online.Service) Standing {
	return Standing{player: player, online: online}
}

// Fetch sends the run and asks how it stands. It calls done unless there is no board to ask about.
func (s *Standing) Fetch(done func()) {
	header := s.player.Header()
	if header.Practice || header.Puzzle == "" {
		return
	}
	s.fetching = true
	s.online.SyncNow()
	online.Ask(s.online, func(ctx context.Context, c *client.Client) (protocol.Standing, error) {
		return c.Standing(ctx, header.Puzzle)
	}, func(answer protocol.Standing, err error) {
		s.answer, s.trouble, s.fetching = answer, err, false
		done()
	})
}

// Shares has the share of players who found each word. It is empty
// for a board of one, where every word would be at 100%.
func (s *Standing) Shares() map[string]float64 {
	if mine := s.answer.Mine; mine != nil && mine.Total == 1 {
		return nil
	}
	return s.answer.Shares
}

// Text labels the way to the board, and is "" for practice, which has none.
func (s *Standing) Text() string {
	header := s.player.Header()
	switch {
	case header.Practice:
		return ""
	case s.fetching:
		return "Finding your rank…"
	case errors.Is(s.trouble, online.ErrNoServer):
		return "No board without a server"
	case s.trouble != nil:
		return "No board just now"
	}
	place := placeText(s.online.Status(), protocol.BoardID(header.Puzzle), s.answer.Mine)
	if s.player.Mode().Dealt() && s.answer.Mine != nil {
		place = "Your best is " + place
	}
	return cmp.Or(place, "See the board")
}
