package sounds

// The effects that sound like things: plastic tiles, a steel door, wood.

// tile is the click of a plastic letter, a small stiff plate.
func tile(c chance, hertz float64) signal {
	s := ring(hertz, 0.06,
		mode{1, 1, 0.04}, mode{1.58, 0.6, 0.028}, mode{2.31, 0.35, 0.018}, mode{3.17, 0.15, 0.012})
	s.add(0, 1.6, burst(c, 1.7*hertz, 0.012))
	return s.fadeIn(0.0003)
}

// door is the dull thud of thin steel over foam.
func door(hertz float64) signal {
	return ring(hertz, 0.14,
		mode{1, 1, 0.12}, mode{1.71, 0.8, 0.09}, mode{2.63, 0.65, 0.07}, mode{3.82, 0.45, 0.05},
		mode{5.4, 0.25, 0.045},
	).fadeIn(0.0006)
}

func button(c chance) signal {
	s := ring(note("C5").hertz(), 0.09, mode{1, 1, 0.075}, mode{2.4, 0.45, 0.035}, mode{4.3, 0.15, 0.015})
	s.add(0, 0.9, burst(c, 2000, 0.008))
	return s.fadeIn(0.0006)
}

// pickUp is a fingertip on the tile, and the magnet peeling off the door.
func pickUp(c chance) signal {
	s := silence(0.11)
	s.add(0, 0.6, tile(c, 950))
	s.add(0, 0.2, door(290))
	s.add(0.004, 1.1, burst(c, 1800, 0.06).fadeIn(0.01))
	s.add(0.026, 0.45, tile(c, 1420))
	return s
}

// snap is one edge touching, and the magnet then slapping the rest down.
func snap(c chance) signal {
	s := silence(0.16)
	s.add(0, 0.45, tile(c, 2050))
	s.add(0.009, 1, tile(c, 1500))
	s.add(0.009, 0.55, door(185))
	return s
}

// scatter is nine tiles sliding off and landing, further and further apart.
func scatter(c chance) signal {
	s := silence(0.55)
	s.add(0, 0.3, burst(c, 1300, 0.6).fadeIn(0.06))
	var at float64
	for i := range 9 {
		force := c.between(0.75, 1) * (1 - 0.06*float64(i))
		s.add(at, force, tile(c, c.between(1100, 2000)))
		s.add(at, 0.3*force, door(c.between(170, 280)))
		at += c.between(0.018, 0.036) + 0.004*float64(i)
	}
	return s
}

// tick is a wood block, pitched on the dominant so that it sounds unfinished.
func tick(c chance) signal {
	s := ring(note("C6").hertz(), 0.15,
		mode{1, 1, 0.13}, mode{0.5, 0.35, 0.08}, mode{1.47, 0.3, 0.05}, mode{2.6, 0.2, 0.025})
	s.add(0, 1, burst(c, 2500, 0.008))
	return s.fadeIn(0.0004)
}
