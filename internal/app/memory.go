package app

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// leastGarbage is how much must have been allocated for another collection to be worth its time.
const leastGarbage = 2 << 20

// newTidier returns a function that hands garbage back to the system. Go would otherwise
// keep twice what is in use for minutes, and a phone ends the largest apps first.
func newTidier() func() {
	if runtime.GOARCH == "wasm" { // whose memory never shrinks
		return nil
	}
	allocated, before := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}, uint64(0)
	return func() {
		metrics.Read(allocated)
		if now := allocated[0].Value.Uint64(); now-before >= leastGarbage {
			before = now
			runtime.GC() // what is pooled outlasts one collection
			debug.FreeOSMemory()
			trimC()
		}
	}
}
