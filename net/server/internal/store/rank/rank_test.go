package rank_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"wooords/net/server/internal/store/rank"
)

// The set grows to a dozen leaves and drains again, from keys in each order.
func TestIndexAgreesWithASortedSlice(t *testing.T) {
	const span = 6000
	random := rand.New(rand.NewPCG(5, 5))
	orders := map[string]func(step int) int64{
		"ascending":  func(step int) int64 { return int64(step) },
		"descending": func(step int) int64 { return int64(span - step) },
		"random":     func(int) int64 { return random.Int64N(span) },
	}
	names := []string{"ascending", "descending", "random"}
	var index rank.Index
	var model []int64
	change := func(key int64, add bool) {
		at, found := slices.BinarySearch(model, key)
		if add {
			index.Add(key)
			if !found {
				model = slices.Insert(model, at, key)
			}
		} else {
			index.Remove(key)
			if found {
				model = slices.Delete(model, at, at+1)
			}
		}
		probe := random.Int64N(span+20) - 10
		if want, _ := slices.BinarySearch(model, probe); index.Before(probe) != want || index.Len() != len(model) {
			t.Fatalf("%d of %d keys are before %d, want %d of %d", index.Before(probe), index.Len(), probe, want, len(model))
		}
		if n := random.IntN(len(model) + 1); n < len(model) && index.At(n) != model[n] {
			t.Fatalf("key %d is %d, want %d", n, index.At(n), model[n])
		}
	}
	for _, filling := range names {
		for _, draining := range names {
			for step := range span {
				change(orders[filling](step), true)
			}
			for step := range span {
				change(orders[draining](step), random.IntN(8) == 0)
			}
			for len(model) > 0 {
				change(model[random.IntN(len(model))], false)
			}
		}
	}
}

func BenchmarkRankAndPage(b *testing.B) {
	for _, size := range []int64{100_000, 1_000_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			var index rank.Index
			for key := range size {
				index.Add(key)
			}
			for b.Loop() {
				index.At(index.Before(rand.Int64N(size)))
			}
		})
	}
}
