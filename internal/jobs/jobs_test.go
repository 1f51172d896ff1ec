package jobs_test

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"wooords/internal/jobs"
)

func TestALaneKeepsItsOrderAndResultsWaitForApply(t *testing.T) {
	runner := jobs.NewRunner(func() {})
	lane := runner.NewLane()
	var applied, want []int
	for i := range 100 {
		want = append(want, i)
		lane.Go(func() func() { return func() { applied = append(applied, i) } })
	}
	runner.Wait()
	if len(applied) > 0 {
		t.Fatalf("%v were applied before Apply", applied)
	}
	if n := runner.Apply(); n != len(want) || !slices.Equal(applied, want) {
		t.Errorf("Apply reported %d and applied %v", n, applied)
	}
	if n := runner.Apply(); n != 0 {
		t.Errorf("%d results were applied twice", n)
	}
}

func TestAStuckLaneDelaysOnlyItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		runner := jobs.NewRunner(func() {})
		disk, network := runner.NewLane(), runner.NewLane()
		var applied []string
		named := func(name string) jobs.Job {
			return func() func() { return func() { applied = append(applied, name) } }
		}
		unstick := make(chan struct{})
		disk.Go(func() func() { <-unstick; return nil })
		disk.Go(named("disk"))
		network.Go(named("network"))
		synctest.Wait()
		runner.Apply()
		if !slices.Equal(applied, []string{"network"}) {
			t.Errorf("with the disk stuck, %q were applied", applied)
		}
		close(unstick)
		runner.Wait()
		runner.Apply()
		if !slices.Equal(applied, []string{"network", "disk"}) {
			t.Errorf("in the end, %q were applied", applied)
		}
	})
}

func TestOnlyAResultWakesTheGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wakes := 0
		lane := jobs.NewRunner(func() { wakes++ }).NewLane()
		lane.Go(func() func() { return nil })
		lane.Go(func() func() { return func() {} })
		synctest.Wait()
		if wakes != 1 {
			t.Errorf("woken %d times, want 1", wakes)
		}
	})
}

func TestJobsCanBeQueuedFromAnywhere(t *testing.T) {
	const senders, each = 8, 200
	runner := jobs.NewRunner(func() {})
	lanes := []*jobs.Lane{runner.NewLane(), runner.NewLane()}
	applied := 0 // unguarded, so that the race detector sees a result applied elsewhere
	last := func() func() { return func() { applied++ } }
	var group sync.WaitGroup
	for sender := range senders {
		group.Go(func() {
			lane := lanes[sender%len(lanes)]
			for range each {
				lane.Go(func() func() {
					lane.Go(last)
					return func() { lane.Go(last) }
				})
			}
		})
	}
	runner.Apply()
	group.Wait()
	for runner.Wait(); runner.Apply() > 0; {
		runner.Wait()
	}
	if applied != 2*senders*each {
		t.Errorf("%d results were applied, want %d", applied, 2*senders*each)
	}
}
