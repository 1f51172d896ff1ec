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
	"wooords/internal/platform"
	"wooords/internal/rules/challenge"
	"wooords/internal/testkit/display"
	"wooords/internal/testkit/pilot"
	"wooords/internal/testkit/testserver"
	"wooords/puzzles"
	"wooords/ui/internal/route"
)

var (
	monkeyTime  = flag.Duration("monkey", 2*time.Minute, "how long the monkey plays, in game time")
	monkeySeed  = flag.Uint64("seed", 1, "the seed of the monkey's choices and of the game's chances")
	monkeyHasty = flag.Bool("hasty", false, "let jobs run beside the frames, for the race detector; the seed then cannot replay the run")
)

// A monkey does anything at all to a game, and remembers what it must not lose.
type monkey struct {
	*rig
	random *rand.Rand
	server *testserver.Server
	// made has every ranked word made by the player of one device id.
	made   map[puzzles.ID]map[dictionary.Word]bool
	device string
	seen   map[string]bool
	// trail has what was on screen after each act.
	trail []string
}

func newMonkey(t *testing.T, seed uint64) *monkey {
	m := &monkey{rig: newRig(t), random: rand.New(rand.NewPCG(seed, 0)), server: testserver.Start(t), seen: map[string]bool{}}
	m.config.Server, m.config.random, m.Machine = m.server.URL, rand.NewPCG(seed, 1), watched{m.Machine, m}
	m.server.Rival("Wordsworth", puzzles.LevelID(1), 5)
	m.launch("")
	return m
}

func (m *monkey) play(length time.Duration, mayHurry bool) {
	for acts := m.acts(); m.elapsed < length; {
		m.hasty = m.random.IntN(2) == 0 && mayHurry
		pick(m, acts)()
		m.Tick(1 + m.random.IntN(20))
		m.hasty = false
		display.WithinFrame(m.draw)
		m.trail = append(m.trail, fmt.Sprint(m.elapsed, m.Report().Scenes, m.Magnets(), m.found()))
		if len(m.trail)%50 == 0 {
			m.expectNotStuck()
		}
	}
}

func TestTheMonkeyBreaksNothing(t *testing.T) {
	m := newMonkey(t, *monkeySeed)
	goroutines := runtime.NumGoroutine()
	m.play(*monkeyTime, *monkeyHasty)
	m.expectNotStuck()
	m.crash()
	words := m.expectNothingLost()
	t.Logf("%d acts in %v; %d screens seen; %d words kept", len(m.trail), m.elapsed.Round(time.Second), len(m.seen), words)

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
	first, second := newMonkey(t, *monkeySeed), newMonkey(t, *monkeySeed)
	first.play(*monkeyTime/2, false)
	second.play(*monkeyTime/2, false)
	for act, want := range first.trail {
		if got := second.trail[act]; got != want {
			t.Fatalf("after act %d the first run had\n%s\nand the second\n%s", act, want, got)
		}
	}
}

func pick[T any](m *monkey, from []T) T { return from[m.random.IntN(len(from))] }

// watched is a machine whose every tick a monkey takes note of.
type watched struct {
	pilot.Machine
	monkey *monkey
}

func (w watched) Tick(n int) {
	for range n {
		w.Machine.Tick(1)
		w.monkey.takeNote()
	}
}

func (m *monkey) takeNote() {
	// A typed address could be anybody's.
	m.game.stage.Scenes.Close(route.Server.Route)
	if !m.game.launch.started {
		return
	}
	p := m.game.stage.Player
	m.seen[m.Top()] = true
	if p.Settings().Device != m.device {
		m.device, m.made = p.Settings().Device, map[puzzles.ID]map[dictionary.Word]bool{}
	}
	if id := p.Header().Puzzle; !p.Header().Practice && !p.Mode().Dealt() {
		for _, find := range p.Result().Finds {
			if m.made[id] == nil {
				m.made[id] = map[dictionary.Word]bool{}
			}
			m.made[id][find.Word] = true
		}
	}
}

func (m *monkey) expectNothingLost() (words int) {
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
func (m *monkey) expectNotStuck() {
	m.focused = true
	m.letGo()
	m.Settle()
	for try := 0; m.Top() != "home"; try++ {
		switch m.Top() {
		case "pause":
			m.Choose("Leave")
		case "tutorial":
			m.Choose(pick(m, slices.DeleteFunc(m.Labels(), func(l string) bool { return l != "Skip" && l != "Start playing" })))
		default:
			m.Back()
		}
		m.Settle()
		if try > 20 {
			m.T.Fatalf("at %v, stuck in %v", m.elapsed, m.Report().Scenes)
		}
	}
	m.expectNothingLost()
	if m.random.IntN(2) == 0 {
		return // to wander the menus
	}
	rack := puzzles.JamRack(m.random.Uint64(), 0)
	m.game.Signal(platform.Signal{Kind: platform.LinkOpened, Link: challenge.Code(puzzles.ChallengeID(rack.Letters, rack.Key))})
	m.Tick(40)
	if m.Top() == "hud" { // and not the results of a rack that it has given up before
		m.Press(ebiten.KeyEnter)
		m.Tick(40)
		m.TapWord(rack.Letters.String()[:2])
		m.Last(rack.Letters.String()[:2])
	}
}
