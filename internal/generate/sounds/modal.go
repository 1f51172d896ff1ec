package sounds

import (
	"math"
	"math/cmplx"
)

// A mode is one of the ways in which a struck thing vibrates: a sine wave that
// dies away.
type mode struct {
	ratio float64 // to the thing's own frequency
	gain  float64
	decay float64 // the time it takes to fall by 60 dB
}

// ring returns the sound of the modes, all struck at once.
func ring(hertz, seconds float64, modes ...mode) signal {
	s := silence(seconds)
	for _, m := range modes {
		// A point spiralling inwards costs one multiplication to a sample.
		turn := cmplx.Rect(decibels(-60/(m.decay*Rate)), 2*math.Pi*hertz*m.ratio/Rate)
		point := complex(m.gain, 0)
		for i := range frames(min(seconds, 2*m.decay)) {
			s[i] += imag(point)
			point *= turn
		}
	}
	return s.fadeOut(seconds / 8)
}

// burst returns noise around a frequency that falls by 60 dB in the given
// time: the scuff of two surfaces meeting.
func burst(c chance, hertz, decay float64) signal {
	s := silence(1.5 * decay)
	for i := range s {
		s[i] = c.between(-1, 1) * decibels(-60*float64(i)/(decay*Rate))
	}
	return s.bandPass(hertz).lowPass(2 * hertz)
}
