package testserver

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/natefinch/atomic"

	"wooords/internal/testkit/builds"
)

// StartWithClock is [Start] for a server that can [Server.Advance].
func StartWithClock(t testing.TB, flags ...string) *Server {
	t.Helper()
	s := newServer(t, newDatabase(t), flags)
	s.clockFile = filepath.Join(t.TempDir(), "clock")
	s.Update(builds.WithMovableClock(t))
	return s
}

// Advance puts the server's clock forward. Its timers keep real time, and a player learns of it with their next news.
func (s *Server) Advance(by time.Duration) {
	s.t.Helper()
	if s.clockFile == "" {
		s.t.Fatal("only a server from StartWithClock can advance")
	}
	s.ahead += by
	s.check("the clock", atomic.WriteFile(s.clockFile, strings.NewReader(s.ahead.String())))
}
