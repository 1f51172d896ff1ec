package main

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"wooords/internal/cli"
	"wooords/puzzles"
)

const (
	mostClients = 1024
	// heapGrowthPercent keeps the garbage collector from taking time from a server on the same machine.
	heapGrowthPercent = 800
	// longestPhase is within a token's life, so none is renewed while the clock runs.
	longestPhase = 5 * time.Minute
)

// A phase is one kind of request, which every client makes over and over.
type phase struct {
	name    string
	request func(*loadPlayer) (latency time.Duration, err error)
}

// Submitting comes first, so that each player is on the board to look around.
var phases = []phase{
	{"submit", (*loadPlayer).submit},
	{"around-me", (*loadPlayer).lookAround},
	{"top-20", (*loadPlayer).lookAtTop},
}

func generateLoad(c *call) error {
	typedServer := c.flags.String("server", "", "the `URL` of a server without rate limits (required)")
	typedBoard := c.flags.String("board", "level/1", "the `ID` of the level, daily or challenge to play")
	clients := c.flags.Int("clients", 32, "the `number` of connections")
	duration := c.flags.Duration("duration", 5*time.Second, "the `time` that each phase lasts")
	rooms := c.flags.Int("rooms", 0, "race in this `number` of rooms of four, in place of the phases")
	pace := c.flags.Duration("pace", 5*time.Second, "the `time` between a racer's words")
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	server, err := requireServer(*typedServer)
	switch {
	case err != nil:
		return err
	case *clients < 1 || *clients > mostClients:
		return cli.Usagef("--clients must be from 1 to %d, not %d", mostClients, *clients)
	case *duration <= 0 || *duration > longestPhase:
		return cli.Usagef("--duration must be above 0 and at most %v, not %v", longestPhase, *duration)
	case *rooms < 0 || *rooms > mostRooms:
		return cli.Usagef("--rooms must be from 0 to %d, not %d", mostRooms, *rooms)
	case *pace <= 0 || *pace > slowestPace:
		return cli.Usagef("--pace must be above 0 and at most %v, not %v", slowestPace, *pace)
	}
	defer debug.SetGCPercent(debug.SetGCPercent(heapGrowthPercent))
	if *rooms > 0 {
		load := raceLoad{server: server, rooms: *rooms, clients: *clients, pace: *pace, duration: *duration}
		if err := load.run(c); err != nil {
			return fmt.Errorf("%s: %w", server, err)
		}
		return nil
	}
	puzzle, err := findPuzzle(*typedBoard)
	if err != nil {
		return cli.Usagef("--board must be a level, a daily or a challenge: %w", err)
	}
	players := make([]*loadPlayer, *clients)
	for i := range players {
		if players[i], err = newLoadPlayer(server, puzzle); err != nil {
			return err
		}
		defer players[i].conn.close()
	}
	if err := runPhases(c, players, *duration); err != nil {
		return fmt.Errorf("%s: %w", server, err)
	}
	return nil
}

func findPuzzle(typed string) (puzzles.Puzzle, error) {
	id, err := puzzles.ParseID(typed)
	if err != nil {
		return puzzles.Puzzle{}, err
	}
	return puzzles.Find(id, heldDictionary())
}

// runPhases prints a line for each phase, and returns the first error of any request.
func runPhases(c *call, players []*loadPlayer, duration time.Duration) error {
	var first error
	for i, phase := range phases {
		for _, player := range players {
			if err := player.conn.fetchToken(); err != nil {
				return err
			}
		}
		if i == 0 {
			c.printf("phase\trequests\terrors\tper_second\tp50_ms\tp99_ms\n")
		}
		total, elapsed := phase.run(players, duration)
		c.printf("%s\t%d\t%d\t%.0f\t%.3f\t%.3f\n", phase.name, len(total.latencies), total.errors,
			float64(len(total.latencies))/elapsed.Seconds(), total.millisAt(50), total.millisAt(99))
		if err := c.stdout.Flush(); err != nil { // the next line is a phase away
			return err
		}
		if first == nil && total.first != nil {
			first = fmt.Errorf("%d requests of %s failed, the first with: %w", total.errors, phase.name, total.first)
		}
	}
	return first
}

// A measurement is what became of some requests.
type measurement struct {
	latencies []time.Duration // of those that succeeded
	errors    int
	first     error
}

// run has each player make a request as soon as their last is answered.
func (p phase) run(players []*loadPlayer, duration time.Duration) (total measurement, elapsed time.Duration) {
	each := make([]measurement, len(players))
	start := time.Now()
	var running sync.WaitGroup
	for i, player := range players {
		running.Go(func() {
			for m, more := &each[i], true; more; more = time.Since(start) < duration {
				if latency, err := p.request(player); err != nil {
					m.errors, m.first = m.errors+1, cmp.Or(m.first, err)
				} else {
					m.latencies = append(m.latencies, latency)
				}
			}
		})
	}
	running.Wait()
	elapsed = time.Since(start)
	for _, m := range each {
		total = measurement{append(total.latencies, m.latencies...), total.errors + m.errors, cmp.Or(total.first, m.first)}
	}
	slices.Sort(total.latencies)
	return total, elapsed
}

// millisAt returns a percentile of the sorted latencies, by nearest rank.
func (m measurement) millisAt(percent int) float64 {
	if len(m.latencies) == 0 {
		return 0
	}
	return m.latencies[(len(m.latencies)*percent-1)/100].Seconds() * 1000
}
