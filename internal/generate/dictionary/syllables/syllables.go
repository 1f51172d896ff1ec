// Package syllables estimates how many syllables a word has from its spelling.
//
// The first guess is the number of runs of vowels. The estimator learns from
// known words how each short run of letters corrects that guess: a final E
// takes one away, IA adds one. It is an averaged perceptron in integers, so
// every machine learns the same weights.
package syllables

import (
	"maps"
	"slices"
	"strings"

	"wooords/internal/seeded"
)

const (
	longestRun = 5   // letters in a feature, counting the marks for each end
	rounds     = 12  // passes over the known words
	unit       = 256 // the score of one syllable
	tolerance  = 48  // a score this near the truth teaches nothing
)

// An Estimator counts syllables in lower-case words.
type Estimator struct {
	weights map[string]int64 // summed over every step of training
	steps   int64
}

// Train learns from words whose syllable counts are known.
func Train(known map[string]int) *Estimator {
	type weight struct{ now, lateness int64 }
	type example struct {
		weights []*weight
		want    int64
	}
	weights := map[string]*weight{}
	var examples []example
	for _, word := range slices.Sorted(maps.Keys(known)) {
		ex := example{want: int64(known[word]-vowelRuns(word)) * unit}
		for _, feature := range features(word) {
			if weights[feature] == nil {
				weights[feature] = new(weight)
			}
			ex.weights = append(ex.weights, weights[feature])
		}
		examples = append(examples, ex)
	}

	e := &Estimator{weights: make(map[string]int64, len(weights)), steps: 1}
	for round := range uint64(rounds) {
		seeded.Shuffle(round, examples)
		for _, ex := range examples {
			miss := ex.want
			for _, w := range ex.weights {
				miss -= w.now
			}
			if nudge := max(-1, min(1, miss/tolerance)); nudge != 0 {
				for _, w := range ex.weights {
					w.now += nudge
					w.lateness += nudge * e.steps
				}
			}
			e.steps++
		}
	}
	for feature, w := range weights {
		e.weights[feature] = w.now*e.steps - w.lateness
	}
	return e
}

// Count returns the estimated number of syllables, which is at least 1.
func (e *Estimator) Count(word string) int {
	var correction int64
	for _, feature := range features(word) {
		correction += e.weights[feature]
	}
	score := int64(vowelRuns(word))*unit + correction/e.steps
	return max(1, int((score+unit/2)/unit))
}

// features returns the short runs of the word's letters, and again with the
// consonants blanked, which carries what is learnt to unfamiliar words.
func features(word string) []string {
	shape := strings.Map(func(r rune) rune {
		if isVowel(r) {
			return r - 'a' + 'A'
		}
		return '_'
	}, word)
	var runs []string
	for _, s := range []string{"^" + word + "$", "<" + shape + ">"} {
		for i := range len(s) {
			for end := i + 2; end <= min(i+longestRun, len(s)); end++ {
				runs = append(runs, s[i:end])
			}
		}
	}
	return runs
}

func vowelRuns(word string) int {
	return len(strings.FieldsFunc(word, func(r rune) bool { return !isVowel(r) }))
}

func isVowel(r rune) bool { return strings.ContainsRune("aeiouy", r) }
