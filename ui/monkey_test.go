package ui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/dictionary"
	"wooords/internal/rules/challenge"
	"wooords/internal/testkit/display"
	"wooords/internal/testkit/monkey"
	"wooords/internal/testkit/pilot"
	"wooords/internal/testkit/testserver"
	"wooords/puzzles"
	"wooords/ui/internal/route"
)

var (
	monkeyTime  = flag.Duration("monkey", 2*time.Minute, "how long the monkey plays, in game time")
	monkeySeed  = flag.Uint64("seed", 1, "the seed of the monkey's choices and of the game's chances")
	monkeyRooms = flag.Bool("rooms", true, "let the monkey into rooms; the seed then cannot replay the run")
	monkeyHasty = flag.Bool("hasty", false, "let jobs run beside the frames, for the race detector; the seed then cannot replay the run")
)

// In a rampage the monkey does anything at all to a game, and remembers what it must not lose.
type rampage struct {
	*rig
	hands    monkey.Hands
	mayHurry bool
	random   *rand.Rand
	server   *testserver.Server
	// made has every ranked word made by the player of one device id.
	made   map[puzzles.ID]map[dictionary.Word]bool
	device string
	// seen counts the acts that ended on each screen, and agreed the words of rooms that were compared with a rival's.
	seen   map[string]int
	agreed int
	// trail has what was on screen after each act.
	trail []string
}

func newRampage(t *testing.T, seed uint64) *rampage {
	m := &rampage{rig: newRig(t), random: rand.New(rand.NewPCG(seed, 0)), server: testserver.StartWithClock(t), seen: map[string]int{}}
	m.config.Server, m.config.random, m.Machine = m.server.URL, rand.NewPCG(seed, 1), watched{m.Machine, m}
	m.hands = monkey.Hands{Pilot: m.Pilot, Random: m.random, Words: m.goalWords, Size: func() (w, h float64) { return m.size.X, m.size.Y }}
	m.server.Rival("Wordsworth", puzzles.LevelID(1), 5)
	m.launch("")
	return m
}

// play visits rooms only if asked to, since they keep real time and so cannot be replayed.
func (m *rampage) play(length time.Duration, rooms bool) {
	acts := slices.Concat(m.acts(), monkey.Often(2, m.openTwist), monkey.Often(2, m.followGhost))
	if rooms {
		m.visitRoom() // so that even a short run has one
		acts = append(acts, m.visitRoom)
	}
	for m.elapsed < length {
		for range 50 {
			m.act(acts)
		}
		m.expectNotStuck()
	}
}

func (m *rampage) act(among []func()) {
	m.hasty = m.random.IntN(2) == 0 && m.mayHurry
	pick(m, among)()
	m.Tick(1 + m.random.IntN(20))
	m.hasty = false
	display.WithinFrame(m.draw)
	m.seen[m.Top()]++
	m.trail = append(m.trail, fmt.Sprint(m.elapsed, m.Report().Scenes, m.Magnets(), m.found()))
}

func TestTheMonkeyBreaksNothing(t *testing.T) {
	m := newRampage(t, *monkeySeed)
	goroutines := runtime.NumGoroutine()
	m.mayHurry = *monkeyHasty
	m.play(*monkeyTime, *monkeyRooms)
	m.crash()
	words := m.expectNothingLost()
	t.Logf("%d acts in %v; %d words kept, and %d agreed on in rooms; screens: %v", len(m.trail), m.elapsed.Round(time.Second), words, m.agreed, m.seen)

	m.hangUp()
	m.server.Kill() // which ends the idle connections
	m.config.Jobs.Wait()
	for try := 0; runtime.NumGoroutine() > goroutines; try++ {
		if try == 500 {
			t.Fatalf("there were %d goroutines, and are now %d", goroutines, runtime.NumGoroutine())
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func TestASeedReplaysAWholeRun(t *testing.T) {
	first, second := newRampage(t, *monkeySeed), newRampage(t, *monkeySeed)
	first.play(*monkeyTime/2, false)
	second.play(*monkeyTime/2, false)
	for act, want := range first.trail {
		if got := second.trail[act]; got != want {
			t.Fatalf("after act %d the first run had\n%s\nand the second\n%s", act, want, got)
		}
	}
}

func pick[T any](m *rampage, from []T) T { return monkey.Pick(m.random, from) }

// watched is a machine whose every tick a monkey takes note of.
type watched struct {
	pilot.Machine
	rampage *rampage
}

func (w watched) Tick(n int) {
	for range n {
		w.Machine.Tick(1)
		w.rampage.takeNote()
	}
}

func (m *rampage) takeNote() {
	// A typed address could be anybody's.
	m.game.stage.Scenes.Close(route.Server.Route)
	if !m.game.launch.started {
		return
	}
	p := m.game.stage.Player
	if p.Settings().Device != m.device {
		m.device, m.made = p.Settings().Device, map[puzzles.ID]map[dictionary.Word]bool{}
	}
	if id := p.Header().Puzzle; !p.Header().Practice && !p.Mode().Dealt() && !p.Mode().Live {
		for _, find := range p.Result().Finds {
			if m.made[id] == nil {
				m.made[id] = map[dictionary.Word]bool{}
			}
			m.made[id][find.Word] = true
		}
	}
}

func (m *rampage) expectNothingLost() (words int) {
	for id, found := range m.made {
		for word := range found {
			words++
			if !m.game.stage.Player.Summary()[id].Ranked.Has(word) {
				m.T.Fatalf("at %v, %s has lost %q", m.elapsed, id, word)
			}
		}
	}
	return words
}

// expectNotStuck gets home by the ordinary ways out, and then moves a magnet.
func (m *rampage) expectNotStuck() {
	m.focused = true
	m.hands.FindHome()
	m.expectNothingLost()
	if m.random.IntN(2) == 0 {
		return // to wander the menus
	}
	rack := puzzles.JamRack(m.random.Uint64(), 0)
	m.follow(challenge.Code(puzzles.ChallengeID(rack.Letters, rack.Key)))
	if m.Top() == "hud" { // and not the results of a rack that it has given up before
		m.Press(ebiten.KeyEnter)
		m.Tick(40)
		m.TapWord(rack.Letters.String()[:2])
		m.Last(rack.Letters.String()[:2])
	}
}
