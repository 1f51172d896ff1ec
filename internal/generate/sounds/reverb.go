package sounds

// A delay gives back each sample a fixed number of samples later.
type delay struct {
	samples signal
	next    int
}

func newDelays(lengths ...int) []delay {
	delays := make([]delay, len(lengths))
	for i, n := range lengths {
		delays[i].samples = make(signal, n)
	}
	return delays
}

func (d *delay) out() float64 { return d.samples[d.next] }

func (d *delay) in(x float64) {
	d.samples[d.next] = x
	d.next++
	if d.next == len(d.samples) {
		d.next = 0
	}
}

// diffuse smears x in time without colouring it: an all-pass filter.
func (d *delay) diffuse(x float64) float64 {
	const feedback = 0.6
	y := d.out() - feedback*x
	d.in(x + feedback*y)
	return y
}

// reverb returns the echoes alone of dry, in a room where sound takes decay
// seconds to fall by 60 dB. It is a network of delays that feed one another,
// with prime lengths so that their echoes do not pile up.
func reverb(dry signal, decay float64) stereo {
	const (
		lines      = 8
		absorption = 0.3 // of treble, at each bounce
	)
	diffusers := newDelays(113, 241, 373, 557)
	delays := newDelays(1123, 1361, 1597, 1867, 2131, 2459, 2803, 3167)
	var gains, echoes [lines]float64
	for j, d := range delays {
		gains[j] = decibels(-60 * float64(len(d.samples)) / (decay * Rate))
	}

	wet := stereo{make(signal, len(dry)), make(signal, len(dry))}
	for i, x := range dry {
		for j := range diffusers {
			x = diffusers[j].diffuse(x)
		}
		var sum float64
		for j := range delays {
			echoes[j] = absorption*echoes[j] + (1-absorption)*gains[j]*delays[j].out()
			sum += echoes[j]
			wet[j%2][i] += echoes[j] / lines
		}
		// A Householder reflection mixes the lines and keeps their energy.
		for j := range delays {
			delays[j].in(x + echoes[(j+3)%lines] - sum*2/lines)
		}
	}
	// Bass in a reverb is only mud.
	return stereo{wet[0].highPass(180), wet[1].highPass(180)}
}

// inRoom adds a small room's echoes to s, and returns s.
func (s signal) inRoom(gain, decay float64) signal {
	s.add(0, gain, reverb(s, decay)[0])
	return s
}
