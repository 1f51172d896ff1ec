package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// The server keeps little and drops much, so at Go's defaults it would collect
// garbage dozens of times a second. The least limit leaves room, within 200 MB, for
// the program itself and SQLite's caches.
const (
	heapGrowthPercent = 800
	leastMemoryLimit  = 120 << 20
)

// tuneCollector runs until ctx ends. It leaves alone whatever the operator has set.
func tuneCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetGCPercent(heapGrowthPercent)
	for {
		debug.SetMemoryLimit(memoryLimit())
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			return
		}
	}
}

// memoryLimit is at least twice what is in use. A fixed one would have a
// server with thousands of sockets collecting all the time.
func memoryLimit() int64 {
	inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(inUse)
	return max(leastMemoryLimit, 2*int64(inUse[0].Value.Uint64()+inUse[1].Value.Uint64()))
}
