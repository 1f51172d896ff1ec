package definitions

import (
	"cmp"
	"slices"

	"wooords/internal/generate/definitions/wordnet"
	"wooords/internal/words/definitions/bookfile"
)

const (
	maxSenses = 4
	// maxReadings leaves room for a second sense of the commonest reading.
	maxReadings = 3
)

// A reading is one way to take a word: LEFT as an adjective, or as a form of LEAVE.
type reading struct {
	head     wordnet.Headword
	meanings []meaning
	share    float64 // of the headword's uses, the part thought to be spelt this way
}

// weight estimates how often the word is meant this way. Most senses were
// never tagged, and then having many is the best sign of being common.
func (r reading) weight() float64 {
	total := 0.0
	for _, m := range r.meanings {
		total += float64(m.uses) + 0.25
	}
	return total * r.share
}

// claim is the case for showing meaning n, given that those before it are shown.
func (r reading) claim(n int) float64 {
	if n >= len(r.meanings) {
		return 0
	}
	return float64(r.meanings[n].uses+1) * r.share / float64(n+1)
}

// choose shows the first meaning of each of the commonest readings, and gives
// the places left to the strongest claims.
func choose(readings []reading) []bookfile.Sense {
	if len(readings) == 0 {
		return nil
	}
	slices.SortStableFunc(readings, func(a, b reading) int { return cmp.Compare(b.weight(), a.weight()) })
	readings = withoutAsides(readings)
	readings = readings[:min(len(readings), maxReadings)]

	shown := slices.Repeat([]int{1}, len(readings))
	for range maxSenses - len(readings) {
		best := 0
		for i, r := range readings {
			if r.claim(shown[i]) > readings[best].claim(shown[best]) {
				best = i
			}
		}
		shown[best] = min(shown[best]+1, len(readings[best].meanings))
	}

	var senses []bookfile.Sense
	for i, r := range readings {
		for _, m := range r.meanings[:shown[i]] {
			senses = append(senses, bookfile.Sense{Stem: r.head.Word, Part: string(r.head.Part), Text: m.text})
		}
	}
	return senses
}

// withoutAsides drops the delicate meanings, so that a TART is only a pie. The
// word's main meaning stays if it is known to be in use, or is all there is.
func withoutAsides(readings []reading) []reading {
	main := readings[0].meanings[0]
	keepMain := main.uses > 0 || !slices.ContainsFunc(readings, reading.hasPlainMeaning)
	isAside := func(m meaning) bool { return m.delicate && (m != main || !keepMain) }
	var kept []reading
	for _, r := range readings {
		r.meanings = slices.DeleteFunc(slices.Clone(r.meanings), isAside)
		if len(r.meanings) > 0 {
			kept = append(kept, r)
		}
	}
	return kept
}

func (r reading) hasPlainMeaning() bool {
	return slices.ContainsFunc(r.meanings, func(m meaning) bool { return !m.delicate })
}
