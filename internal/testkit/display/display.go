// Package display gives tests a display, and frames to draw in.
package display

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// start gives this process and its children an X display of their own, whose
// keys and mouse they can work without disturbing anyone. Other systems have
// only the real one.
func start(flags ...string) (stop func(), err error) {
	if runtime.GOOS != "linux" {
		return func() {}, nil
	}
	// The shell ends the server when its input closes, even if the test panics. It
	// repeats the signal, since one that comes as Xvfb falls asleep waits there for ten minutes.
	const script = `Xvfb -displayfd 1 -screen 0 1600x1200x24 -nolisten tcp -noreset "$@" &
		exec >&-
		read -r _
		while kill $! 2>/dev/null; do sleep 0.05; done`
	if _, err := exec.LookPath("Xvfb"); err != nil {
		return nil, err
	}
	server := exec.Command("sh", append([]string{"-c", script, "sh"}, flags...)...)
	var complaints strings.Builder
	server.Stderr = &complaints
	in, inErr := server.StdinPipe()
	out, outErr := server.StdoutPipe()
	if err := errors.Join(inErr, outErr, server.Start()); err != nil {
		return nil, err
	}
	stop = func() { _, _ = in.Close(), server.Wait() }
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		stop()
		return nil, fmt.Errorf("start Xvfb: %w\n%s", err, &complaints)
	}
	return stop, os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

// A Suite sets up a package's tests and runs them. An error means that it could not.
type Suite func() (status int, err error)

// Main is a TestMain that runs a suite on a display, with flags for Xvfb. A suite
// that cannot run fails, since go test would print "ok" for one that was skipped.
func Main(suite Suite, flags ...string) {
	os.Exit(run(os.Stderr, suite, flags...))
}

func run(stderr io.Writer, suite Suite, flags ...string) (status int) {
	stop, err := start(flags...)
	if err != nil {
		return fail(stderr, fmt.Errorf("there is no display: %w", err))
	}
	defer stop()
	if status, err = suite(); err != nil {
		return fail(stderr, err)
	}
	return status
}

func fail(stderr io.Writer, cause error) (status int) {
	message := "these tests cannot run: " + cause.Error()
	if errors.Is(cause, exec.ErrNotFound) {
		message += "\n`make test-packages` installs what they need"
	}
	_, _ = fmt.Fprintln(stderr, message) // nowhere is left to report to
	return 1
}

// MoveCache keeps the games that tests start out of the user's cache folder,
// while Go goes on using its own.
func MoveCache(dir string) error {
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	return errors.Join(err, os.Setenv("GOCACHE", strings.TrimSpace(string(goCache))), os.Setenv("XDG_CACHE_HOME", filepath.Join(dir, "cache")))
}

var inFrame = make(chan func())

// RunWithFrames runs the tests beside a hidden window, for [WithinFrame].
func RunWithFrames(m *testing.M, options ebiten.RunGameOptions) (status int, err error) {
	go func() {
		status = m.Run()
		close(inFrame)
	}()
	ebiten.SetWindowVisible(false)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	err = ebiten.RunGameWithOptions(window{}, &options)
	return status, err
}

// WithinFrame does some work in a frame of its own.
func WithinFrame(work func()) {
	done := make(chan struct{})
	inFrame <- func() {
		defer close(done)
		work()
	}
	<-done
}

type window struct{}

func (window) Update() error {
	const longestFrame = 50 * time.Millisecond
	select {
	case work, open := <-inFrame:
		if !open {
			return ebiten.Termination
		}
		work()
	case <-time.After(longestFrame):
	}
	return nil
}

func (window) Draw(*ebiten.Image)         {}
func (window) Layout(int, int) (int, int) { return 16, 16 }
