//go:build linux

package server_test

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"wooords/internal/testkit/builds"
	"wooords/internal/testkit/testserver"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/net/server/internal/store/storetest"
)

var (
	loadEntries = flag.Int("load.entries", 1_000_000, "how many entries each board has in BenchmarkLoad")
	loadTurns   = flag.Int("load.turns", 30, "how many turns BenchmarkLoad gives each server")
	loadPhase   = flag.Duration("load.phase", time.Second, "how long BenchmarkLoad makes each kind of request in a turn")
)

// loadPuzzle has about as many goal words as the median.
const loadPuzzle = "level/150"

// BenchmarkLoad compares today's server with the first release's, on each database with its durable
// settings. They take turns, so that both meet the same noise. docs/figures.md explains the figures.
func BenchmarkLoad(b *testing.B) {
	b.Run("sqlite", func(b *testing.B) { compareLoad(b, storetest.SQLite) })
	b.Run("postgres", func(b *testing.B) { compareLoad(b, storetest.DurablePostgres) })
}

func compareLoad(b *testing.B, newDatabase func(testing.TB) string) {
	crowd := storetest.Crowd{Puzzle: loadPuzzle, Players: *loadEntries, Best: 10_000, Worst: 10}
	released, today := newContender(b, builds.FirstRelease(b), newDatabase(b)), newContender(b, builds.Today(b), newDatabase(b))
	var seeding errgroup.Group
	seeding.Go(func() error { return released.seed(crowd.FirstSchemaSQL()) })
	seeding.Go(func() error { return today.seed(crowd.SQL()) })
	if err := seeding.Wait(); err != nil {
		b.Fatal(err)
	}
	released.warmUp(protocol.IQBoard, loadPuzzle)
	today.warmUp(protocol.IQBoard, loadPuzzle, protocol.WordsBoard(loadPuzzle))

	order := []*contender{released, today}
	for range *loadTurns {
		for _, c := range order {
			c.takeTurn()
		}
		slices.Reverse(order)
	}
	for phase, now := range today.phases {
		then := released.phases[phase]
		b.ReportMetric(then.rate()/now.rate(), phase+"-time-ratio")
		b.ReportMetric(now.cpuMicros()/then.cpuMicros(), phase+"-cpu-ratio")
	}
	released.report("released-")
	today.report("")
	b.ReportMetric(0, "ns/op")
}

// A contender is one build's server. Its own kit loads it, and so plays by its rules and reads its boards.
type contender struct {
	*testserver.Server
	b      *testing.B
	kit    string
	phases map[string]phaseTotal
}

// A phaseTotal adds up one kind of request over the turns. A median would leave out the checkpoints.
type phaseTotal struct {
	requests, seconds float64
	cpu               time.Duration // PostgreSQL's included
	p99Millis         []float64     // of each turn
}

func (t phaseTotal) rate() float64      { return t.requests / t.seconds }
func (t phaseTotal) cpuMicros() float64 { return float64(t.cpu.Microseconds()) / t.requests }

// newContender has the server make its own tables, and then stops it.
func newContender(b *testing.B, build builds.Build, address string) *contender {
	server := testserver.StartBuild(b, build)
	server.DB = address
	server.Restart()
	server.Kill()
	return &contender{server, b, build.Kit(b), map[string]phaseTotal{}}
}

// seed also does the tidying up that would otherwise fall in the measurement.
func (c *contender) seed(statements string) error {
	if !storetest.IsPostgres(c.DB) {
		return storetest.Exec(c.DB, `PRAGMA journal_mode = OFF; PRAGMA cache_size = -262144;`+statements+`PRAGMA journal_mode = WAL`)
	}
	return errors.Join(storetest.Exec(c.DB, statements), storetest.Exec(c.DB, `VACUUM ANALYZE`), storetest.Exec(c.DB, `CHECKPOINT`))
}

// warmUp brings the boards into memory, so that every submit moves its entries there too, and has a turn that does not count.
func (c *contender) warmUp(boards ...protocol.BoardID) {
	c.Restart()
	for _, board := range boards {
		page, err := client.Top(c.b.Context(), c.URL, protocol.BoardQuery{Board: board})
		if err != nil || page.Total != *loadEntries {
			c.b.Fatalf("the board %s has %d entries: %v", board, page.Total, err)
		}
	}
	c.takeTurn()
	clear(c.phases)
}

// takeTurn relies on the kit to print each phase's line as it ends.
func (c *contender) takeTurn() {
	kit := exec.CommandContext(c.b.Context(), c.kit, "load", "--server", c.URL, "--board", loadPuzzle, "--clients", "32", "--duration", loadPhase.String())
	kit.Stderr = os.Stderr
	table, err := kit.StdoutPipe()
	c.check(err)
	processes := c.processes()
	used := c.cpuTime(processes)
	c.check(kit.Start())
	rows := bufio.NewScanner(table)
	for rows.Scan(); rows.Scan(); { // past the headings
		var phase string
		var requests, failures, rate, p50, p99 float64
		if _, err := fmt.Sscan(rows.Text(), &phase, &requests, &failures, &rate, &p50, &p99); err != nil {
			c.b.Fatalf("the kit printed %q: %v", rows.Text(), err)
		}
		before, t := used, c.phases[phase]
		used = c.cpuTime(processes)
		c.phases[phase] = phaseTotal{t.requests + requests, t.seconds + requests/rate, t.cpu + used - before, append(t.p99Millis, p99)}
	}
	if err := errors.Join(rows.Err(), kit.Wait()); err != nil {
		c.b.Fatalf("the load failed: %v", err)
	}
}

// processes returns the server's, and those of its PostgreSQL that will outlast a turn.
func (c *contender) processes() []int {
	pids := []int{c.PID()}
	if !storetest.IsPostgres(c.DB) {
		return pids
	}
	db, err := storetest.Connect(c.DB)
	c.check(err)
	defer db.Close()
	rows, err := db.Query(`SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid() AND backend_type <> 'autovacuum worker'`)
	c.check(err)
	defer rows.Close()
	for rows.Next() {
		var pid int
		c.check(rows.Scan(&pid))
		pids = append(pids, pid)
	}
	c.check(rows.Err())
	return pids
}

// cpuTime does not ask for /metrics, whose answer would wait behind the next phase's requests.
func (c *contender) cpuTime(processes []int) (total time.Duration) {
	for _, pid := range processes {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid)) // the pattern is sound
		for _, thread := range threads {
			stat, err := os.ReadFile(thread)
			c.check(err)
			var running time.Duration
			_, err = fmt.Sscan(string(stat), &running)
			c.check(err)
			total += running
		}
	}
	return total
}

func (c *contender) check(err error) {
	c.b.Helper()
	if err != nil {
		c.b.Fatal(err)
	}
}

func (c *contender) report(prefix string) {
	for phase, t := range c.phases {
		slices.Sort(t.p99Millis)
		c.b.ReportMetric(t.rate(), prefix+phase+"/s")
		c.b.ReportMetric(t.p99Millis[len(t.p99Millis)/2], prefix+phase+"-p99-ms")
		c.b.ReportMetric(t.cpuMicros(), prefix+phase+"-cpu-µs")
	}
	c.b.ReportMetric(c.PeakMegabytes(), prefix+"peak-MB")
}
