package sounds

import "math"

// Each instrument returns one note. Those with dampers are told how long the
// key is held, and ring a little longer.

// feltPiano has two strings to a note, slightly apart: one gives the quick
// bloom and the other the long aftersound. A harder touch, up to 1, is brighter
// as well as louder.
func feltPiano(c chance, p pitch, held, touch float64) signal {
	const (
		stiffness = 0.0004 // stretches the overtones
		damper    = 0.45
	)
	hertz := p.hertz()
	sustain := 7 * math.Sqrt(260/hertz)
	var modes []mode
	for n := 1.0; n <= 10 && n*hertz < 7000; n++ {
		ratio := n * math.Sqrt(1+stiffness*(n*n-1))
		felt := math.Exp(-(n - 1) * hertz / (2200 * touch))
		gain := touch * felt / math.Pow(n, 1.15)
		decay := sustain / math.Pow(n, 0.6)
		modes = append(modes,
			mode{ratio * c.between(1.0004, 1.0012), 0.6 * gain, decay / 3.5},
			mode{ratio, 0.4 * gain, decay * 1.3})
	}
	s := ring(hertz, held+damper, modes...)
	s.add(0, 0.5*touch, burst(c, 260, 0.09))
	return s.fadeIn(0.006).fadeOut(damper)
}

// electricPiano is one sine wave bending the phase of another, less and less
// as the note goes on.
func electricPiano(p pitch, held float64) signal {
	const damper = 0.5
	s := silence(held + damper)
	hertz := p.hertz()
	for i := range s {
		t := float64(i) / Rate
		phase := 2 * math.Pi * hertz * t
		bend := 0.35 + 0.9*math.Exp(-t/0.35)
		tremolo := 1 + 0.1*math.Sin(2*math.Pi*3.6*t)
		s[i] = math.Sin(phase+bend*math.Sin(phase)) * math.Exp(-t/1.5) * tremolo
	}
	return s.fadeIn(0.008).fadeOut(damper)
}

// pad swells and fades slowly. Its overtones are each a little out of tune,
// so two pads on one note shimmer.
func pad(c chance, p pitch, held float64) signal {
	const swell = 1.1
	var modes []mode
	for n := 1.0; n <= 6; n++ {
		modes = append(modes, mode{n * c.between(0.998, 1.002), math.Pow(n, -1.7), 60})
	}
	return ring(p.hertz(), held+swell, modes...).fadeIn(swell).fadeOut(1.4 * swell)
}

// bass has enough overtones to be heard on a phone.
func bass(p pitch, held float64) signal {
	const damper = 0.2
	return ring(p.hertz(), held+damper,
		mode{1, 1, 7}, mode{2, 0.5, 4.5}, mode{3, 0.22, 2.5}, mode{4, 0.1, 1.4}, mode{5, 0.04, 0.8},
	).fadeIn(0.014).fadeOut(damper)
}

// marimba has the overtones that makers carve its bars to.
func marimba(c chance, p pitch, decay float64) signal {
	s := ring(p.hertz(), decay,
		mode{1, 1, decay}, mode{3.99, 0.25, decay / 4}, mode{9.9, 0.04, decay / 12})
	s.add(0, 0.5, burst(c, 1100, 0.02))
	return s.fadeIn(0.0015)
}

// bell is a small metal bar over a resonator, as in a celesta.
func bell(p pitch, decay float64) signal {
	return ring(p.hertz(), decay,
		mode{1, 0.8, decay}, mode{1.003, 0.2, decay}, mode{2, 0.16, decay / 1.6},
		mode{2.76, 0.1, decay / 4}, mode{5.4, 0.03, decay / 9},
	).fadeIn(0.001)
}

// horn sounds like brass because its upper overtones arrive late and leave
// early, and its pitch slides up into the note.
func horn(c chance, p pitch, held float64) signal {
	const release = 0.09
	breath := silence(held + release)
	for i := range breath {
		t := float64(i) / Rate
		breath[i] = 0.75 + 0.25*math.Exp(-t/0.15)
	}
	breath.fadeIn(0.03).fadeOut(release + held/2)

	s := make(signal, len(breath))
	hertz, wobble := p.hertz()*c.between(0.998, 1.002), c.between(5, 5.8)
	var phase float64
	for i, force := range breath {
		t := float64(i) / Rate
		slide := -0.02 * math.Exp(-t/0.02)
		vibrato := 0.004 * min(1, t/0.6) * math.Sin(2*math.Pi*wobble*t)
		phase += 2 * math.Pi * hertz * (1 + slide + vibrato) / Rate
		gain := force
		for n := 1.0; n <= 12; n++ {
			s[i] += gain * math.Sin(n*phase)
			gain *= 0.72 * force
		}
	}
	return s.lowPass(2800)
}

// kettledrum has the nearly harmonic modes of a skin over a bowl.
func kettledrum(c chance, p pitch) signal {
	s := ring(p.hertz(), 1.2,
		mode{1, 1, 1.2}, mode{1.5, 0.6, 0.9}, mode{1.98, 0.4, 0.7}, mode{2.44, 0.2, 0.4})
	s.add(0, 3, burst(c, 300, 0.08))
	return s.fadeIn(0.002)
}
