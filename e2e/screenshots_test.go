//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wooords/internal/save"
	"wooords/internal/testkit/pilot"
	"wooords/internal/testkit/testserver"
)

var (
	screenshotDir = flag.String("screenshots", "", "write a picture of every screen to this folder")
	looks         = flag.String("looks", "390x844-light", "the sizes and settings to take them in, such as 320x568-dark-large-contrast")
)

// TestEveryScreenDraws is also the command that writes the screenshots.
func TestEveryScreenDraws(t *testing.T) {
	for look := range strings.SplitSeq(*looks, ",") {
		t.Run(look+"/tour", func(t *testing.T) {
			game, visit := launchInLook(t, look)
			game.Tour(visit)
		})
		t.Run(look+"/rooms", func(t *testing.T) {
			server := testserver.StartWithClock(t)
			game, visit := launchInLook(t, look, "--server", server.URL)
			game.Settle()
			game.Choose("Skip")
			game.TourRooms(server, visit)
		})
		for _, id := range pilot.TouredTwists {
			t.Run(look+"/"+id.TwistKind().String(), func(t *testing.T) {
				game, visit := launchInLook(t, look, "--play", string(id))
				game.TourTwist(id, visit)
			})
		}
	}
}

// launchInLook returns a new player's game, and a function that checks and keeps a picture of it.
func launchInLook(t *testing.T, look string, args ...string) (game *guest, visit func(name string)) {
	var size image.Point
	_, err := fmt.Sscanf(look, "%dx%d", &size.X, &size.Y)
	check(t, err)
	dataDir := withSettings(t, func(s *save.Settings) {
		if strings.Contains(look, "dark") {
			s.Theme = "dark"
		}
		s.LargeText, s.HighContrast = strings.Contains(look, "large"), strings.Contains(look, "contrast")
	})
	game = launch(t, dataDir, size, args...)
	return game, func(name string) {
		picture := game.portrait()
		if colours := countColours(picture); colours < 100 {
			t.Errorf("%s has only %d colours, so nothing can have been drawn on it", name, colours)
		}
		if *screenshotDir != "" {
			writePNG(t, filepath.Join(*screenshotDir, look, name+".png"), picture)
		}
	}
}

// withSettings returns a new player's data folder.
func withSettings(t *testing.T, edit func(*save.Settings)) string {
	dataDir := t.TempDir()
	store := save.New(save.Dir(dataDir))
	settings := store.Load().Settings
	edit(&settings)
	store.SetSettings(settings)
	check(t, store.Flush())
	return dataDir
}

func countColours(picture *image.RGBA) int {
	seen := map[[4]byte]bool{}
	for i := 0; i < len(picture.Pix); i += 4 {
		seen[[4]byte(picture.Pix[i:])] = true
	}
	return len(seen)
}

func writePNG(t *testing.T, path string, picture image.Image) {
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	file, err := os.Create(path)
	check(t, err)
	check(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture))
	check(t, file.Close())
}
