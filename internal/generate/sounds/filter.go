package sounds

import "math"

// These are the three outputs of a state-variable filter, 12 dB to the octave.
// Each works in place, and returns s.

func (s signal) lowPass(hertz float64) signal {
	return s.filter(hertz, math.Sqrt2, func(low, _, _ float64) float64 { return low })
}

func (s signal) bandPass(hertz float64) signal {
	return s.filter(hertz, 1, func(_, band, _ float64) float64 { return band })
}

func (s signal) highPass(hertz float64) signal {
	return s.filter(hertz, math.Sqrt2, func(_, _, high float64) float64 { return high })
}

func (s signal) filter(hertz, damping float64, pick func(low, band, high float64) float64) signal {
	g := math.Tan(math.Pi * hertz / Rate)
	var first, second float64 // the integrators' states
	for i, x := range s {
		high := (x - (damping+g)*first - second) / (1 + g*(damping+g))
		band := first + g*high
		low := second + g*band
		first, second = band+g*high, low+g*band
		s[i] = pick(low, band, high)
	}
	return s
}
