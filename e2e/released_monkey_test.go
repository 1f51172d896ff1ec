//go:build linux

package e2e

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"wooords/dictionary"
	"wooords/internal/save"
	"wooords/internal/testkit/builds"
	"wooords/internal/testkit/monkey"
	"wooords/internal/testkit/testserver"
	"wooords/puzzles"
)

var (
	monkeySeed     = flag.Uint64("seed", 1, "the seed of the monkey's choices")
	monkeyLaunches = flag.Int("launches", 6, "how many times the monkey starts the game")
)

// Each launch ends wherever the monkey has got to. The game is updated between two of them, and so is the server.
func TestTheMonkeyLosesNothingToAnUpdate(t *testing.T) {
	builds.EachRelease(t, func(t *testing.T, released builds.Build) {
		random, server := rand.New(rand.NewPCG(*monkeySeed, 0)), testserver.StartBuild(t, released)
		d, half := newDevice(t, released, server.URL), *monkeyLaunches/2
		gameUpdate, serverUpdate := half-random.IntN(half/2+1), 1+random.IntN(*monkeyLaunches-1)
		var kept save.Contents
		for launch := range *monkeyLaunches {
			var args []string
			if launch == gameUpdate {
				d.build = builds.Today(t) // which must pick up the very screen that was left
			} else if launch == 0 || random.IntN(2) == 0 {
				args = []string{"--play", string(monkey.Pick(random, []puzzles.ID{firstLevel, puzzles.LevelID(2 + random.IntN(40)), christmas, puzzles.JamID}))}
			}
			if launch == serverUpdate {
				server.Update(builds.Today(t))
			}
			g := d.launch(args...)
			if g.Top() == "notice" {
				t.Fatalf("launch %d, of %s, shows a notice: %q", launch, d.build.Name, g.Labels())
			}
			g.rampage(random)
			monkey.Pick(random, []func(){g.quit, g.kill})()
			if launch < gameUpdate {
				dropPastGames(kept.History)
			}
			kept = d.expectAllOf(kept)
		}
		g := d.launch()
		g.hands(random).FindHome()
		g.quit()
		t.Logf("the game was updated at launch %d and the server at %d; %d records were kept", gameUpdate, serverUpdate, len(d.expectAllOf(kept).History.Records))
	})
}

func (g *guest) hands(random *rand.Rand) monkey.Hands {
	return monkey.Hands{Pilot: g.Pilot, Random: random, Words: g.anyWords, Size: func() (w, h float64) { return float64(phone.X), float64(phone.Y) }}
}

func (g *guest) rampage(random *rand.Rand) {
	acts := g.hands(random).Acts()
	for range 20 + random.IntN(60) {
		monkey.Pick(random, acts)()
		g.Tick(1 + random.IntN(20))
		for g.Top() == "server" { // a typed address could be anybody's
			g.Back()
		}
	}
	g.screenshot()
}

// anyWords returns words that the magnets on screen can spell, with the key or not.
func (g *guest) anyWords() (words []string) {
	var letters dictionary.Word
	for _, magnet := range g.Magnets() {
		letters = letters.Append(strings.ToLower(magnet.Label)[0])
	}
	for i := range letters.Len() {
		for _, entry := range dictionary.Embedded().Solve(letters, letters.At(i)) {
			words = append(words, entry.Word().String())
		}
	}
	return words
}

// expectAllOf returns the save, and fails if it lacks any of an earlier one's play.
func (d *device) expectAllOf(earlier save.Contents) save.Contents {
	d.t.Helper()
	now, err := save.Inspect(save.Dir(d.dataDir))
	check(d.t, err)
	merged, startedAfresh := now.History.Clone(), now.Settings.Device != earlier.Settings.Device
	if len(now.Damaged) > 0 || !startedAfresh && merged.Merge(earlier.History) {
		d.t.Fatalf("the save had\n%+v\nand with the game of %s has\n%+v\ndamaged: %q", earlier.History, d.build.Name, now.History, now.Damaged)
	}
	return now
}
