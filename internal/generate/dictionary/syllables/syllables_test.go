package syllables_test

import (
	"hash/crc32"
	"maps"
	"testing"

	"wooords/dictionary"
	"wooords/internal/generate/dictionary/syllables"
	"wooords/internal/testkit/wordsources"
)

func TestAccuracyOnUnseenWords(t *testing.T) {
	known := wordsources.Sources(t).Pronounced()
	// Holding out by the first four letters keeps a word's forms together, so
	// that learning BAKED cannot flatter the result for BAKING.
	isHeldOut := func(word string, _ int) bool { return crc32.ChecksumIEEE([]byte(word[:4]))%5 == 0 }
	training := maps.Clone(known)
	maps.DeleteFunc(training, isHeldOut)
	estimator := syllables.Train(training)

	var right, total int
	for word, count := range known {
		if isHeldOut(word, count) && len(word) <= dictionary.MaxLength {
			total++
			if estimator.Count(word) == count {
				right++
			}
		}
	}
	accuracy := float64(right) / float64(total)
	t.Logf("%d of %d unseen words agree with CMUdict: %.1f%%", right, total, 100*accuracy)
	if total < 5000 || accuracy < 0.95 {
		t.Error("want 95% of at least 5,000")
	}
}
