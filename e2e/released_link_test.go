//go:build linux

package e2e

import (
	"testing"

	"wooords/internal/testkit/builds"
	"wooords/internal/testkit/testserver"
)

func TestLinkedDevicesOfTwoAgesLoseNothing(t *testing.T) {
	builds.EachRelease(t, func(t *testing.T, released builds.Build) {
		today := builds.Today(t)
		for _, serverBuild := range []builds.Build{released, today} {
			t.Run("the server of "+serverBuild.Name, func(t *testing.T) {
				server := testserver.StartBuild(t, serverBuild)
				older, newer := newDevice(t, released, server.URL), newDevice(t, today, server.URL)
				older.play(firstLevel, firstLevelGoal[:4]...)
				newer.play(firstLevel, firstLevelGoal[2:6]...)
				newer.linkTo(older)

				// Each plays on while the other cannot hear of it.
				older.server, newer.server = "", ""
				older.play(firstLevel, firstLevelGoal[6:9]...)
				older.play("level/2", "hero", "home")
				newer.play(firstLevel, firstLevelGoal[9:]...)
				newer.play(wonderful, "flow", "frown")
				older.playJam()
				newer.playJam()
				older.server, newer.server = server.URL, server.URL
				older.sync()
				newer.sync()

				// Each carries on a run that the other began.
				older.play(wonderful, "wonder")
				newer.play("level/2", "horse")
				older.sync()
				newer.sync()
				older.sync()

				newer.expectHistoryOf(older)
				older.expectHistoryOf(newer)
				older.expectWords(firstLevel, firstLevelGoal...)
				older.expectWords("level/2", "hero", "home", "horse")
				older.expectWords(wonderful, "flow", "frown", "wonder")
				for _, d := range []*device{older, newer} {
					d.expect(toFirstPack, "Level 1, 3 stars and a crown")
					d.expect([]string{"Statistics"}, "Puzzles: 3", "Crowns: 1")
					d.expect(toAccount, "Up to date, with 2 devices")
				}
			})
		}
	})
}
