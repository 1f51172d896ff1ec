package sounds

import "math"

// A signal is one channel of sound. Times in this package are in seconds.
type signal []float64

func frames(seconds float64) int { return int(math.Round(seconds * Rate)) }

func silence(seconds float64) signal { return make(signal, frames(seconds)) }

// decibels returns the gain that a level stands for.
func decibels(level float64) float64 { return math.Pow(10, level/20) }

// add mixes part into s from the given time, dropping what does not fit.
func (s signal) add(at, gain float64, part signal) {
	rest := s[frames(at):]
	for i, x := range part[:min(len(part), len(rest))] {
		rest[i] += gain * x
	}
}

func (s signal) peak() float64 {
	var peak float64
	for _, x := range s {
		peak = max(peak, math.Abs(x))
	}
	return peak
}

// fadeIn shapes the start of s in place, and returns s.
func (s signal) fadeIn(seconds float64) signal {
	n := frames(seconds)
	for i := range n {
		s[i] *= ease(float64(i) / float64(n))
	}
	return s
}

// fadeOut shapes the end of s in place, and returns s.
func (s signal) fadeOut(seconds float64) signal {
	n := frames(seconds)
	for i := range n {
		s[len(s)-1-i] *= ease(float64(i) / float64(n))
	}
	return s
}

// ease rises from 0 to 1 with no corner at either end, since corners click.
func ease(x float64) float64 { return (1 - math.Cos(math.Pi*x)) / 2 }

// A stereo is a left and a right channel.
type stereo [2]signal

// add mixes part in at a place between -1 (left) and 1 (right), with the same
// power wherever that is.
func (s stereo) add(at, gain, place float64, part signal) {
	right, left := math.Sincos((place + 1) * math.Pi / 4)
	s[0].add(at, gain*left, part)
	s[1].add(at, gain*right, part)
}
