package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// The server keeps little and drops much, so at Go's defaults it would collect
// garbage dozens of times a second. The limit leaves room, within 200 MB, for the
// program itself and SQLite's caches.
const (
	heapGrowthPercent = 800
	leastMemoryLimit  = 120 << 20
)

// tuneCollector leaves alone whatever the operator has set.
func tuneCollector(ctx context.Context) {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(heapGrowthPercent)
		go followNeed(ctx)
	}
}

// followNeed keeps the limit at twice what is in use, or more. Under a fixed
// one, a few thousand sockets would have the collector run without a pause.
func followNeed(ctx context.Context) {
	inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	for {
		metrics.Read(inUse)
		debug.SetMemoryLimit(max(leastMemoryLimit, 2*int64(inUse[0].Value.Uint64()+inUse[1].Value.Uint64())))
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			return
		}
	}
}
