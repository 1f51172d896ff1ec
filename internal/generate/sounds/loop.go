package sounds

import (
	"math"
	"slices"
)

// loop returns length frames that repeat without a seam: whatever rings on
// past the end is laid over the start. The result begins at the stillest of
// the first few frames, because a decoder starts from rest on every lap.
func (s stereo) loop(length, firstFew int) stereo {
	for i, channel := range s {
		s[i] = channel[:length]
		s[i].add(0, 1, channel[length:])
	}
	cut := 0
	for i := range firstFew {
		if s.peakAfter(i) < s.peakAfter(cut) {
			cut = i
		}
	}
	for i, channel := range s {
		s[i] = slices.Concat(channel[cut:], channel[:cut])
	}
	return s
}

// peakAfter returns how far from zero either channel strays just after a frame.
func (s stereo) peakAfter(frame int) float64 {
	const span = 4
	return math.Max(s[0][frame:frame+span].peak(), s[1][frame:frame+span].peak())
}
