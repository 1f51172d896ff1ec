//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

var wholeDisplay = image.Rect(0, 0, 1600, 1200)

func (w window) xdotool(args ...string) {
	w.t.Helper()
	check(w.t, exec.Command("xdotool", args...).Run())
}

func (w window) bounds() image.Rectangle {
	w.t.Helper()
	out, err := exec.Command("xdotool", "getwindowgeometry", "--shell", w.id).Output()
	check(w.t, err)
	var id int
	var corner, size image.Point
	_, err = fmt.Sscanf(string(out), "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &corner.X, &corner.Y, &size.X, &size.Y)
	check(w.t, err)
	return image.Rectangle{corner, corner.Add(size)}
}

func (w window) awaitBounds(want image.Rectangle) {
	w.t.Helper()
	eventually(w.t, fmt.Sprint("the window to cover ", want), func() bool { return w.bounds() == want })
}

func (w window) awaitProperty(name, text string) {
	w.t.Helper()
	eventually(w.t, name+" to hold "+text, func() bool {
		out, err := exec.Command("xprop", "-id", w.id, "-f", "_NET_WM_ICON", "32c", name).Output()
		check(w.t, err)
		return strings.Contains(string(out), text)
	})
}

func (w window) quit() {
	w.t.Helper()
	check(w.t, w.process.Process.Signal(syscall.SIGTERM))
	check(w.t, w.process.Wait())
}

func TestTheWindowOpensWhereItWasClosed(t *testing.T) {
	dataDir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dataDir, "window.json"), []byte(`{"width":9`), 0o600))
	w := openWindow(t, dataDir, "--mute", "--play", wonderful)
	w.awaitBounds(image.Rect(590, 200, 1010, 1000))
	w.make("word") // until its first frames are over, the window holds its own size
	w.xdotool("windowmove", w.id, "100", "50", "windowsize", w.id, "340", "500")
	w.make("flow") // once it has seen these keys, the game has seen the move
	w.quit()

	w = openWindow(t, dataDir, "--mute")
	w.awaitBounds(image.Rect(100, 50, 440, 550))
	w.quit()

	openWindow(t, dataDir, "--mute", "--size", "330x400").awaitBounds(image.Rect(100, 50, 430, 450))
}

func TestTheWindowHasAnIconAMinimumSizeAndFullScreen(t *testing.T) {
	w := openWindow(t, t.TempDir(), "--mute", "--play", wonderful, "--size", "340x500")
	w.awaitProperty("_NET_WM_ICON", "= 16, 16, ")
	w.awaitProperty("WM_NORMAL_HINTS", "minimum size: 320 by 320")
	w.awaitProperty("WM_CLASS", `"wooords", "Wooords"`) // as in the desktop entry
	windowed := w.bounds()

	w.xdotool("windowfocus", "--sync", w.id, "key", "F11")
	w.awaitBounds(wholeDisplay)
	w.xdotool("windowfocus", "--sync", w.id, "key", "alt+Return")
	w.awaitBounds(windowed)
}

func TestKeysKeepTheirOrderInOneSlowFrame(t *testing.T) {
	w := openWindow(t, t.TempDir(), "--mute", "--play", "level/1")
	w.make("nope")
	w.xdotool("key", "Return", "type", "hel")
	check(t, w.process.Process.Signal(syscall.SIGSTOP))
	w.xdotool(strings.Fields("key p Return h l t BackSpace BackSpace o p e Return p o e t Return p e")...)
	check(t, w.process.Process.Signal(syscall.SIGCONT))
	w.xdotool("type", "el")
	eventually(t, "the last word to be saved", func() bool { return w.saved("peel") })
	for _, word := range []string{"help", "hope", "poet"} {
		if !w.saved(word) {
			t.Errorf("%q was lost", word)
		}
	}
}
