//go:build linux

// Package e2e tests the real game, as a process of its own.
package e2e

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/internal/testkit/display"
)

var density = flag.Int("density", 1, "pixels to a point")

func TestMain(m *testing.M) {
	flag.Parse()
	display.Main(func() (status int, err error) {
		dir, err := os.MkdirTemp("", "wooords")
		if err != nil {
			return 0, err
		}
		defer os.RemoveAll(dir)
		if _, err := exec.LookPath("xdotool"); err != nil {
			return 0, err
		}
		if err := errors.Join(setDensity(), display.MoveCache(dir)); err != nil {
			return 0, err
		}
		return display.RunWithFrames(m, ebiten.RunGameOptions{})
	})
}

func setDensity() error {
	if *density == 1 {
		return nil
	}
	return exec.Command("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", fmt.Sprint("Xft.dpi: ", 96**density)).Run()
}
