//go:build linux

package browser

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"wooords/internal/rules/room"
	"wooords/internal/save"
	"wooords/internal/testkit/builds"
	"wooords/net/client"
)

// A desktop is the desktop game's data folder, linked to a player.
type desktop struct{ server, dataDir string }

func linkDesktop(t *testing.T, server, code string) desktop {
	d := desktop{server: server, dataDir: t.TempDir()}
	store := save.New(save.Dir(d.dataDir))
	store.Load()
	check(t, client.New(client.Config{Server: server, Store: store}).Join(t.Context(), code))
	return d
}

// has reports whether the game has saved a word.
func (d desktop) has(t *testing.T, word string) bool {
	contents, err := save.Inspect(save.Dir(d.dataDir))
	check(t, err)
	for _, record := range contents.History.Records {
		for _, log := range record.Ranked {
			for _, event := range log.Events {
				if event.Word.String() == word {
					return true
				}
			}
		}
	}
	return false
}

// launch starts the game as it ships.
func (d desktop) launch(t *testing.T, args ...string) {
	game := exec.Command(builds.Today(t).Game(t), append(args, "--data-dir", d.dataDir, "--server", d.server, "--size", "320x568", "--mute")...)
	game.Env = append(os.Environ(), "XDG_CACHE_HOME="+t.TempDir())
	game.Stderr = os.Stderr
	check(t, game.Start())
	t.Cleanup(func() {
		_ = game.Process.Signal(syscall.SIGTERM)
		_ = game.Wait()
	})
}

// screen returns the scene on top and the visit to a room, as the game has saved them.
func (d desktop) screen() (top string, visit room.Follower) {
	contents, err := save.Inspect(save.Dir(d.dataDir))
	if scenes := contents.Session.Scenes; err == nil && len(scenes) > 0 {
		_ = json.Unmarshal(contents.Session.Room, &visit) // there is none at first
		top = strings.TrimPrefix(scenes[len(scenes)-1].Name, "room/")
	}
	return top, visit
}

// typeWord goes through the X server.
func (desktop) typeWord(t *testing.T, word string) {
	check(t, exec.Command("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Wooords$", "windowfocus", "--sync").Run())
	check(t, exec.Command("xdotool", "type", word+"\r").Run())
}
