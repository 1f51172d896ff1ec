package sounds

// The effects that are made of notes.

// word is a quick step up from a grace note to a chime.
func word(grace, main string) func(chance) signal {
	return func(c chance) signal {
		s := silence(0.8)
		s.add(0, 0.55, marimba(c, note(grace), 0.35))
		s.add(0.07, 0.5, marimba(c, note(main), 0.5))
		s.add(0.07, 0.6, bell(note(main), 1.1))
		s.add(0.07, 0.2, marimba(c, note(main)-octave, 0.6))
		return s.inRoom(0.4, 0.8)
	}
}

// bonusWord is a twinkle that doubles back on itself.
func bonusWord(c chance) signal {
	s := silence(1)
	s.add(0, 0.5, marimba(c, note("F5"), 0.5))
	for i, p := range notes("A5 D6 C6 F6") {
		s.add(0.065*float64(i), 0.6, bell(p, 0.45+0.2*float64(i)))
	}
	return s.inRoom(0.5, 0.9)
}

// refusal is two muffled notes, falling: a shake of the head, not a buzzer.
func refusal(c chance) signal {
	s := silence(0.42)
	for i, p := range notes("D4 A3") {
		at := 0.12 * float64(i)
		s.add(at, 1, marimba(c, p, 0.32))
		// A phone's speaker cannot play the fundamental.
		s.add(at, 1, ring(p.hertz(), 0.25, mode{2, 0.5, 0.24}, mode{3, 0.25, 0.16}).fadeIn(0.003))
	}
	return s.lowPass(1600)
}

// star is a run of bells up two octaves, over an open fifth.
func star(c chance) signal {
	s := silence(1.5)
	for _, p := range notes("F4 C5") {
		s.add(0, 0.35, marimba(c, p, 1))
	}
	for i, p := range notes("F5 A5 C6 F6 G6 A6 C7") {
		s.add(0.055*float64(i), 0.6-0.04*float64(i), bell(p, 0.9+0.12*float64(i)))
	}
	return s.inRoom(0.7, 1.3)
}

// fanfare is a horn call up the chord and a cadence, with a drum and bells.
func fanfare(c chance) signal {
	const (
		step    = 0.115
		arrival = 8 * step
	)
	call := []struct {
		at, held float64
		chord    string // the tune is on top
	}{
		{0, 0.06, "A3 C4"},
		{step, 0.06, "C4 F4"},
		{2 * step, 0.06, "F4 A4"},
		{3 * step, 0.2, "F3 F4 A4 C5"},
		{6 * step, 0.06, "Bb3 F4 Bb4 D5"},
		{7 * step, 0.06, "C4 G4 C5 E5"},
		{arrival, 1.05, "F3 C4 A4 C5 F5"},
	}
	s := silence(2.7)
	for _, beat := range call {
		chord := notes(beat.chord)
		tune := chord[len(chord)-1]
		for _, p := range chord {
			s.add(beat.at+c.between(0, 0.008), 0.2, horn(c, p, beat.held))
		}
		s.add(beat.at, 0.25, horn(c, tune, beat.held))
		s.add(beat.at, 0.3, marimba(c, tune+octave, 0.4))
	}
	s.add(3*step, 0.3, kettledrum(c, note("C3")))
	s.add(arrival, 0.5, kettledrum(c, note("F2")))
	for i, p := range notes("F6 C6 A6 F6 C7") {
		s.add(arrival+step*float64(i), 0.25, bell(p, 1.4))
	}
	return s.inRoom(0.7, 1.3)
}
