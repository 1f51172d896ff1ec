//go:build linux

package e2e

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"wooords/internal/testkit/builds"
)

// A window is the game as it ships, on the tests' display, worked through the X server.
type window struct {
	t       *testing.T
	process *exec.Cmd
	id      string
	dataDir string
	kit     string
}

func openWindow(t *testing.T, dataDir string, args ...string) window {
	t.Helper()
	before := windowIDs()
	today := builds.Today(t)
	w := window{t: t, dataDir: dataDir, kit: today.Kit(t)}
	w.process = exec.Command(today.Game(t), append([]string{"--data-dir", dataDir}, args...)...)
	w.process.Stderr = os.Stderr
	check(t, w.process.Start())
	t.Cleanup(func() { _ = w.process.Process.Kill(); _ = w.process.Wait() })
	eventually(t, "a window titled Wooords", func() bool {
		for _, id := range windowIDs() {
			if !slices.Contains(before, id) {
				w.id = id
			}
		}
		return w.id != ""
	})
	return w
}

func windowIDs() []string {
	out, _ := exec.Command("xdotool", "search", "--onlyvisible", "--name", "^Wooords$").Output() // it fails when there is none
	return strings.Fields(string(out))
}

func (w window) saved(text string) bool {
	out, _ := exec.Command(w.kit, "save", w.dataDir).Output() // it fails until there is a save
	return bytes.Contains(out, []byte(`"`+text+`"`))
}

// make types a word until it is in the save: keys pressed while the game is still loading go unseen.
func (w window) make(word string) {
	w.t.Helper()
	eventually(w.t, word+" to be saved", func() bool {
		check(w.t, exec.Command("xdotool", "windowfocus", w.id, "key", "Return", "sleep", "0.2", "type", word).Run())
		time.Sleep(200 * time.Millisecond)
		return w.saved(strings.ToLower(word))
	})
}

func TestTwoWindowsOnOneFolderLoseNoWords(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir()) // other tests' games have other dictionaries
	dataDir := t.TempDir()
	first := openWindow(t, dataDir, "--play", wonderful, "--size", "320x568")
	second := openWindow(t, dataDir, "--play", wonderful, "--size", "320x568")
	first.make("flow")
	second.make("WORD")
	first.make("down")
	for _, w := range []window{first, second} {
		check(t, w.process.Process.Signal(syscall.SIGTERM))
		check(t, w.process.Wait())
	}
	for _, word := range []string{"flow", "word", "down"} {
		if !first.saved(word) {
			t.Errorf("%q was lost", word)
		}
	}
	if copies, _ := filepath.Glob(filepath.Join(os.Getenv("XDG_CACHE_HOME"), "wooords", "*")); len(copies) != 1 {
		t.Errorf("the cache folder holds %q, want one dictionary", copies)
	}
}

func TestTheCommandLine(t *testing.T) {
	for _, c := range []struct {
		args, display string
		status        int
		says          string
	}{
		{"--help", "", 0, "--data-dir DIR"},
		{"--version", "", 0, "wooords dev"},
		{"--nonsense", "", 2, "nonsense"},
		{"stray", "", 2, "stray"},
		{"--size big", "", 2, "such as 390x844"},
		{"--play level/301", "", 2, "300"},
		{"--play room/abc", "", 2, "6 letters"},
		{"--play daily/2999-01-01", "", 2, "not out yet"},
		{"--play qqqzzzxxx/q", "", 2, "needs 12 goal words"},
		{"--server http://words.example", "", 2, "https"},
		{"--assets no-such-folder", "", 2, "no folder no-such-folder"},
		{"", "", 1, "no display"},
		{"", "unix:9999", 1, "display"},
	} {
		command := exec.Command(builds.Today(t).Game(t), append([]string{"--data-dir", t.TempDir()}, strings.Fields(c.args)...)...)
		command.Env = append(os.Environ(), "DISPLAY="+c.display)
		out, err := command.Output()
		status := 0
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			status, out = exit.ExitCode(), exit.Stderr
			if lines := bytes.Count(out, []byte("\n")); lines != 1 {
				t.Errorf("%q fails in %d lines", c.args, lines)
			}
		}
		if status != c.status || !bytes.Contains(out, []byte(c.says)) {
			t.Errorf("%q exits %d saying %q, want %d and %q", c.args, status, out, c.status, c.says)
		}
	}
}
