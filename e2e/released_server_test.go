//go:build linux

package e2e

import (
	"maps"
	"strings"
	"testing"

	"wooords/internal/testkit/builds"
	"wooords/internal/testkit/testserver"
)

func TestAReleasedDatabaseOpensWhole(t *testing.T) {
	builds.EachRelease(t, func(t *testing.T, released builds.Build) {
		server := testserver.StartBuild(t, released)
		server.Operate("message", "Mind the gap")
		friendCode := server.Rival("Wordsworth", firstLevel, 2).Status().Account.FriendCode
		lost := newDevice(t, released, server.URL)
		lost.playEveryMode()
		lost.rename("Old Hand")
		g := lost.visit("Leaderboards", "Friends", "Add a friend")
		g.Type(friendCode)
		g.Choose("Add")
		g.leave()
		recoveryCode := lost.issueCode("Recovery code", "Make one")
		before := printBoards(t, released, server, "Old Hand")

		// The first device stays off, or it would send again whatever the update dropped.
		today := builds.Today(t)
		server.Update(today)
		if after := printBoards(t, released, server, "Old Hand"); !maps.Equal(after, before) {
			t.Errorf("the boards were\n%q\nand are now\n%q", before, after)
		}
		replacement := newDevice(t, today, server.URL)
		replacement.join(recoveryCode)
		replacement.expectHistoryOf(lost)
		replacement.expect(nil, "Mind the gap")
		replacement.expect([]string{"Leaderboards", "Friends"}, "Wordsworth")
		lost.expect(toAccount, "Old Hand", "Up to date, with 2 devices")
	})
}

func TestAGameSyncsWithAServerOfAnotherAge(t *testing.T) {
	builds.EachRelease(t, func(t *testing.T, released builds.Build) {
		today := builds.Today(t)
		for _, pair := range []struct {
			name         string
			game, server builds.Build
		}{{"the game is older", released, today}, {"the server is older", today, released}} {
			t.Run(pair.name, func(t *testing.T) {
				server := testserver.StartBuild(t, pair.server)
				first, second := newDevice(t, pair.game, server.URL), newDevice(t, pair.game, server.URL)
				first.playEveryMode()
				first.rename("Old Hand")
				printBoards(t, released, server, "Old Hand")
				first.expect([]string{"Leaderboards", "Level 1"}, "1, Old Hand")

				second.linkTo(first)
				second.expectHistoryOf(first)
				second.expectEveryMode()
				second.expect(toAccount, "Old Hand", "Up to date, with 2 devices")
			})
		}
	})
}

// printBoards returns every board as a build's kit prints it, and fails unless a player is on each.
func printBoards(t *testing.T, reader builds.Build, server *testserver.Server, player string) map[string]string {
	t.Helper()
	boards := map[string]string{}
	for _, id := range everyBoard {
		boards[id] = kit(t, reader, "board", "--server", server.URL, id)
		if !strings.Contains(boards[id], player) {
			t.Errorf("%s is not on the board %s: %q", player, id, boards[id])
		}
	}
	return boards
}
