package replicas_test

import (
	"flag"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"wooords/internal/testkit/builds"
	"wooords/internal/testkit/postgres"
	"wooords/internal/testkit/testserver"
)

var raceTime = flag.Duration("rooms.duration", 140*time.Second, "how long BenchmarkRooms times words; the default takes in a rematch")

// BenchmarkRooms has the kit race on one real server, on each database with its
// durable settings. docs/figures.md explains the figures.
func BenchmarkRooms(b *testing.B) {
	kit := builds.Today(b).Kit(b)
	for _, database := range []struct {
		name  string
		start func(testing.TB, ...string) *testserver.Server
	}{
		{"sqlite", testserver.Start},
		{"postgres", func(tb testing.TB, flags ...string) *testserver.Server {
			return testserver.StartOn(tb, postgres.Start(tb).NewSchema(tb), flags...)
		}},
	} {
		var baseline float64
		for _, rooms := range []string{"100", "1000"} {
			b.Run(database.name+"/"+rooms, func(b *testing.B) {
				server := database.start(b)
				figures := runLoad(b, kit, "load", "--server", server.URL, "--rooms", rooms, "--duration", raceTime.String())
				for _, column := range []string{"words", "p50_ms", "p99_ms", "worst_ms"} {
					b.ReportMetric(figures[column], column)
				}
				if baseline != 0 {
					b.ReportMetric(figures["p99_ms"]/baseline, "p99-ratio")
				}
				baseline = figures["p99_ms"]
				b.ReportMetric(server.PeakMegabytes(), "peak-MB")
				b.ReportMetric(metric(b, server, "process_cpu_seconds_total"), "cpu-s")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}

// runLoad returns the kit's figures by their headings. An error or a lost word is a failure.
func runLoad(b *testing.B, kit string, args ...string) map[string]float64 {
	load := exec.CommandContext(b.Context(), kit, args...)
	load.Stderr = os.Stderr
	table, err := load.Output()
	if err != nil {
		b.Fatalf("the load failed: %v\n%s", err, table)
	}
	cells := strings.Fields(string(table))
	headings, row := cells[:len(cells)/2], cells[len(cells)/2:]
	figures := map[string]float64{}
	for i, heading := range headings {
		if figures[heading], err = strconv.ParseFloat(row[i], 64); err != nil {
			b.Fatalf("the kit printed %q: %v", table, err)
		}
	}
	return figures
}
