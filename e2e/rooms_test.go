//go:build linux

package e2e

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"wooords/internal/rules/room"
	"wooords/internal/testkit/testserver"
	"wooords/puzzles"
)

func TestAScannerReadsARoomsLinkOffTheScreen(t *testing.T) {
	server := testserver.Start(t)
	code := server.RoomPlayer("Tidy Owl").Host(room.Race, puzzles.NoTwist)
	game, _ := launchInLook(t, "390x844-dark", "--server", server.URL, "--play", " Room/"+strings.ToLower(code.Spaced()))
	game.AwaitText("Ready to race")
	game.Choose("Show a larger QR code")
	picture := filepath.Join(t.TempDir(), "screen.png")
	writePNG(t, picture, game.portrait())
	read, err := exec.Command("zbarimg", "--quiet", "--raw", "--oneshot", picture).Output()
	if want := server.URL + "/#room=" + string(code); err != nil || strings.TrimSpace(string(read)) != want {
		t.Errorf("the scanner read %q, %v; want %q", read, err, want)
	}
}
