package builds

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// ClockVariable names a file that says how far ahead the clock of [WithMovableClock] is, as in 2m0s.
const ClockVariable = "MOVABLE_CLOCK"

const movableClock = `package server

import (
	"os"
	"time"
)

func movableNow() time.Time {
	text, _ := os.ReadFile(os.Getenv("` + ClockVariable + `"))
	ahead, _ := time.ParseDuration(string(text))
	return time.Now().Add(ahead)
}
`

// WithMovableClock returns today's build, but for a server whose clock a test can put forward.
func WithMovableClock(t testing.TB) Build {
	t.Helper()
	const file, usual = "net/server/server.go", "s.now = time.Now\n"
	source, err := os.ReadFile(filepath.Join(Today(t).Source, file))
	check(t, err)
	before, after, found := strings.Cut(string(source), usual)
	if !found {
		t.Fatalf("%s no longer sets the clock", file)
	}
	return later(t, map[string]string{file: before + "s.now = movableNow\n" + after, "net/server/movable_clock.go": movableClock})
}
