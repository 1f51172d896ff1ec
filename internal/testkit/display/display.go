// Package display gives tests a display, and frames to draw in.
package display

import (
	"bufio"
	"errors"
	"fmt"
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
	// The shell ends the server when its input closes, even if the test panics.
	const script = `Xvfb -displayfd 1 -screen 0 1600x1200x24 -nolisten tcp -noreset "$@" & exec >&-; read -r _; kill $!; wait`
	if _, err := exec.LookPath("Xvfb"); err != nil {
		return nil, err
	}
	server := exec.Command("sh", append([]string{"-c", script, "sh"}, flags...)...)
	leash, leashErr := server.StdinPipe()
	out, outErr := server.StdoutPipe()
	if err := errors.Join(leashErr, outErr, server.Start()); err != nil {
		return nil, err
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("start Xvfb: %w", err)
	}
	return func() { _, _ = leash.Close(), server.Wait() }, os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

// Main is a TestMain that runs some tests on a display. Outside CI, a missing
// program skips them.
func Main(tests func() (status int, err error), flags ...string) {
	status := 0
	stop, err := start(flags...)
	if err == nil {
		status, err = tests()
		stop()
	}
	if errors.Is(err, exec.ErrNotFound) && os.Getenv("CI") == "" {
		fmt.Println("skipping these tests; `make test` installs what they need:", err)
	} else if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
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
