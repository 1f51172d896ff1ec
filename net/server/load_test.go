//go:build linux

package server_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wooords/internal/testkit/testserver"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/net/server/internal/store/sqldb"
	"wooords/net/server/internal/store/storetest"
)

var loadPhaseLength = flag.Duration("load.phase", 10*time.Second, "how long BenchmarkLoad makes each kind of request")

// loadBoard has about as many goal words as the median puzzle.
const loadBoard = "level/150"

// BenchmarkLoad drives the real server with the kit's 32 clients, on each database
// with its durable settings. Run it with -benchtime=1x; docs/figures.md explains the figures.
func BenchmarkLoad(b *testing.B) {
	programs := b.TempDir()
	if output, err := exec.Command("go", "build", "-o", programs, "wooords/cmd/wooords-kit").CombinedOutput(); err != nil {
		b.Fatalf("build: %v\n%s", err, output)
	}
	for _, database := range []struct {
		name   string
		create func(testing.TB) string
		// settle does the tidying up after seeding that would otherwise fall in the measurement.
		settle []string
	}{
		{"sqlite", storetest.SQLite, nil},
		{"postgres", storetest.DurablePostgres, []string{"VACUUM ANALYZE", "CHECKPOINT"}},
	} {
		var baseline map[string]float64
		for _, entries := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprintf("%s/%d", database.name, entries), func(b *testing.B) {
				address := database.create(b)
				storetest.Seed(b, address, loadBoard, entries, 10_000, 10)
				settleDatabase(b, address, database.settle)
				rates := loadServer{testserver.Start(b, "--db", address)}.measure(b, programs)
				for phase, rate := range baseline {
					b.ReportMetric(rate/rates[phase], phase+"-cost-ratio")
				}
				baseline = rates
			})
		}
	}
}

func settleDatabase(b *testing.B, address string, statements []string) {
	db, err := sqldb.Open(b.Context(), address)
	if err != nil {
		b.Fatal(err)
	}
	for _, statement := range statements {
		err = errors.Join(err, db.Read(b.Context()).Exec(statement))
	}
	if err := errors.Join(err, db.Close()); err != nil {
		b.Fatal(err)
	}
}

// A loadServer is a running wooords-server.
type loadServer struct{ *testserver.Server }

// measure reports the figures of one run, and returns each phase's requests a second.
func (s loadServer) measure(b *testing.B, programs string) map[string]float64 {
	// With the boards in memory, every submit also moves three entries there.
	for _, board := range []protocol.BoardID{protocol.IQBoard, loadBoard, protocol.WordsBoard(loadBoard)} {
		start := time.Now()
		if _, err := client.Top(b.Context(), s.URL, protocol.BoardQuery{Board: board}); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(time.Since(start).Seconds(), "first-page-s")
	}
	kit := exec.CommandContext(b.Context(), filepath.Join(programs, "wooords-kit"), "load",
		"--server", s.URL, "--board", loadBoard, "--clients", "32", "--duration", loadPhaseLength.String())
	kit.Stderr = os.Stderr
	table, err := kit.Output()
	if err != nil {
		b.Fatalf("the load failed: %v", err)
	}
	rates := map[string]float64{}
	_, rows, _ := strings.Cut(string(table), "\n")
	for row := range strings.Lines(rows) {
		var phase string
		var requests, failures, rate, p50, p99 float64
		if _, err := fmt.Sscan(row, &phase, &requests, &failures, &rate, &p50, &p99); err != nil {
			b.Fatalf("the kit printed %q: %v", row, err)
		}
		rates[phase] = rate
		b.ReportMetric(rate, phase+"/s")
		b.ReportMetric(p99, phase+"-p99-ms")
	}
	b.ReportMetric(s.PeakMegabytes(), "peak-MB")
	b.ReportMetric(0, "ns/op")
	return rates
}
