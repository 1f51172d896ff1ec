package ui

import (
	"maps"
	"runtime"
	"strings"
	"testing"
	"time"

	"wooords/internal/testkit/display"
)

// A steady frame is one that neither saves nor changes the clock's text.
func TestASteadyFrameAllocatesNothingOfOurs(t *testing.T) {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	j := newJuggler(t)
	for _, frames := range []int{10, framesPerBurst, framesPerBurst, 2} { // the first bursts grow the buffers
		j.burst()
		for range frames {
			display.WithinFrame(j.play)
		}
	}
	runtime.MemProfileRate = 1
	steady, caught, before := 0, false, ourAllocations()
	allocating := map[string]int{}
	for range framesPerBurst {
		saved, second := j.game.saver.at, j.clock()/time.Second
		display.WithinFrame(j.play)
		j.config.Jobs.Wait()
		after := ourAllocations()
		if saved == j.game.saver.at && second == j.clock()/time.Second {
			steady++
			for function, count := range after {
				if count > before[function] {
					allocating[function]++
				}
			}
		} else {
			caught = caught || !maps.Equal(before, after)
		}
		before = after
	}
	for function, frames := range allocating {
		// A buffer may grow, or the runtime cache a type assertion, once in a while.
		if frames > 3 {
			t.Errorf("%s allocates in %d of %d steady frames", function, frames, steady)
		}
	}
	if steady < framesPerBurst-3 || !caught {
		t.Errorf("%d frames were steady, and the profile saw the others allocate: %v", steady, caught)
	}
}

// ourAllocations counts, by function, what the game has allocated in Update and
// Draw, itself or through the standard library.
func ourAllocations() map[string]int64 {
	runtime.GC()
	runtime.GC() // the profile runs a cycle behind
	size, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, size+1000)
	size, _ = runtime.MemProfile(records, true)
	counts := map[string]int64{}
	for _, record := range records[:size] {
		owner := ""
		for frames, more := runtime.CallersFrames(record.Stack()), true; more; {
			var frame runtime.Frame
			frame, more = frames.Next()
			if owner == "" && (strings.HasPrefix(frame.Function, "wooords/") || strings.HasPrefix(frame.Function, "github.com/")) {
				owner = frame.Function
			}
			if strings.HasPrefix(frame.Function, "wooords/ui.(*Game).") && strings.HasPrefix(owner, "wooords/") {
				counts[owner] += record.AllocObjects
				break
			}
		}
	}
	return counts
}
