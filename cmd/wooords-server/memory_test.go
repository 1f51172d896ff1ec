package main

import (
	"runtime"
	"testing"
)

func TestTheMemoryLimitGrowsWithWhatIsInUse(t *testing.T) {
	held := make([]byte, leastMemoryLimit)
	runtime.GC()
	if limit := memoryLimit(); limit < 2*leastMemoryLimit {
		t.Errorf("with %d bytes in use, the limit is %d", len(held), limit)
	}
	runtime.KeepAlive(held)
	runtime.GC()
	if limit := memoryLimit(); limit != leastMemoryLimit {
		t.Errorf("with little in use, the limit is %d", limit)
	}
}
