//go:build linux

package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wooords/internal/testkit/builds"
)

// A player may have copied a release's views and theme in order to change them.
func TestTheReleasedViewsAndThemeLoadWithNoMistake(t *testing.T) {
	builds.EachRelease(t, func(t *testing.T, released builds.Build) {
		folder := t.TempDir()
		check(t, os.CopyFS(folder, os.DirFS(filepath.Join(released.Source, "assets"))))
		// One changed label shows when the folder has been read.
		home := filepath.Join(folder, "views", "home.xml")
		view, err := os.ReadFile(home)
		check(t, err)
		check(t, os.WriteFile(home, bytes.Replace(view, []byte(">Statistics<"), []byte(">Figures<"), 1), 0o600))

		g := newDevice(t, builds.Today(t), "").launch("--assets", folder)
		g.GoHome()
		for _, heard := range g.Report().Announcements {
			if strings.Contains(heard, ".xml") {
				t.Errorf("the game finds a mistake: %s", heard)
			}
		}
		g.Choose("Figures")
		g.Expect("stats")
	})
}
