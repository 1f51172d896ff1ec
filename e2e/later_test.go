//go:build linux

package e2e

import (
	"strings"
	"testing"

	"wooords/dictionary"
	"wooords/internal/testkit/builds"
	"wooords/internal/testkit/dictionaries"
	"wooords/internal/testkit/testserver"
)

func TestOpeningARunWithALaterDictionaryTakesNothingFromALinkedDevice(t *testing.T) {
	builds.EachRelease(t, func(t *testing.T, released builds.Build) {
		const newWord = "pleen"
		later := builds.WithNextDictionary(t,
			dictionaries.Change{Word: newWord, Tier: dictionary.Bonus}, dictionaries.Change{Word: "frown", Tier: dictionary.Bonus, AddsS: true})
		server := testserver.StartBuild(t, later)
		kept, updated := newDevice(t, released, server.URL), newDevice(t, released, server.URL)
		// One run is the updated device's own, and the other it has only been sent.
		updated.play(firstLevel, firstLevelGoal[1:]...)
		kept.play(wonderful, "flow", "frown")
		updated.linkTo(kept)
		kept.sync()
		expectProgress := func() {
			t.Helper()
			kept.expect(toFirstPack, "Level 1, 3 stars", "Level 2, 0 stars")
			kept.expect([]string{"Leaderboards", "Level 1"}, "Your best is 7,020")
			kept.expect([]string{"Statistics"}, "Words: 15", "Puzzles: 2")
		}
		expectProgress()

		updated.build = later
		updated.play(firstLevel)
		updated.play(wonderful)
		updated.sync()
		kept.sync()
		expectProgress()

		updated.play(firstLevel, newWord)
		updated.sync()
		kept.sync()
		expectProgress()
		updated.expect([]string{"Statistics"}, "Words: 16")
		if entries := kit(t, later, "board", "--server", server.URL, string(firstLevel)); !strings.HasSuffix(entries, "\t7090\n") {
			t.Errorf("the new word's 70 points are not on the board: %q", entries)
		}
	})
}

func TestALaterLevelArrivesOnceTheServerIsUpdated(t *testing.T) {
	builds.EachRelease(t, func(t *testing.T, released builds.Build) {
		later := builds.WithNextLevel(t)
		server := testserver.StartBuild(t, released)
		d := newDevice(t, later, server.URL)
		d.rename("Early Bird")
		d.play(builds.NextLevel, firstLevelGoal[:3]...)
		d.expectWords(builds.NextLevel, firstLevelGoal[:3]...)
		d.sync() // sends the last of its clock, so that the record changes no more

		server.Update(later)
		board := func() string { return kit(t, later, "board", "--server", server.URL, string(builds.NextLevel)) }
		if entries := board(); entries != "" {
			t.Fatalf("the released server took a level that it lacks: %q", entries)
		}
		d.sync()
		if entries := board(); !strings.Contains(entries, "Early Bird") {
			t.Errorf("the board has %q, and the save is\n%s", entries, d.printSave(later))
		}
	})
}
