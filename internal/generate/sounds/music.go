package sounds

import (
	"math"
	"strings"
)

const (
	musicPeak = -16 // dBFS, which leaves the effects well above it
	hallDecay = 2.6

	// leadIn is the time before the first beat. The loop is cut within it.
	leadIn = 0.25
)

// Music returns the loop, in stereo. Its end runs on into its start.
func Music(seed uint64) Sound {
	length := float64(len(score)*len(score[0].bars)) * barTime
	withTail := length + 3*hallDecay
	b := band{newChance(seed, "music"), stereo{silence(withTail), silence(withTail)}}
	at := leadIn
	for _, section := range score {
		for i := range section.bars {
			b.playBar(at, section, i)
			at += barTime
		}
	}

	mono := silence(withTail)
	for _, channel := range b.mix {
		mono.add(0, 0.5, channel.highPass(45))
	}
	for i, echoes := range reverb(mono, hallDecay) {
		b.mix[i].add(0, 0.9, echoes)
	}
	loop := b.mix.loop(frames(length), frames(0.9*leadIn))
	return newSound("music", musicPeak, loop[:]...)
}

// A band plays the score into a mix.
type band struct {
	chance
	mix stereo
}

func (b band) playBar(at float64, s section, i int) {
	bar := s.bars[i]
	chord := notes(bar.chord)

	for _, e := range events(bar.melody) {
		// The touch swells towards the middle of each four-bar phrase.
		phrase := (float64(i%4) + e.at/barTime) / 4
		touch := (0.72 + 0.2*math.Sin(math.Pi*phrase)) * e.accent() * b.between(0.95, 1.05)
		b.strike(at+e.at, 0.8, -0.1, feltPiano(b.chance, note(e.symbol), e.held, touch))
	}
	for _, e := range events(s.keys) {
		if e.symbol != "x" {
			b.strike(at+e.at, 0.2*e.accent(), -0.35, electricPiano(e.voice(chord), e.held))
			continue
		}
		for j, p := range chord {
			roll := 0.022 * float64(j)
			b.strike(at+e.at+roll, 0.14*e.accent(), -0.5+0.3*float64(j), electricPiano(p, e.held))
		}
	}
	for _, e := range events(s.marimba[i%2]) {
		b.strike(at+e.at, 0.2*e.accent(), 0.55, marimba(b.chance, e.voice(chord)+octave, 0.9))
	}
	for _, e := range events(s.bass) {
		b.strike(at+e.at, 0.28*e.accent(), 0, bass(note(bar.root), e.held))
	}
	for _, p := range chord {
		for _, side := range []float64{-0.8, 0.8} {
			b.mix.add(at, 0.05*s.pad, side, pad(b.chance, p, barTime))
		}
	}
}

// strike adds a note as a player would: not quite on time, nor quite as meant.
func (b band) strike(at, gain, place float64, sound signal) {
	b.mix.add(at+b.between(-0.008, 0.008), gain*b.between(0.92, 1.08), place, sound)
}

// An event is a symbol of the score, timed from the start of its bar.
type event struct {
	symbol   string
	at, held float64
	offBeat  bool
}

func events(line string) []event {
	var all []event
	for i, symbol := range strings.Fields(line) {
		switch symbol {
		case ".":
		case "-":
			all[len(all)-1].held += quaver
		default:
			all = append(all, event{symbol, float64(i) * quaver, quaver, i%2 == 1})
		}
	}
	return all
}

func (e event) accent() float64 {
	if e.offBeat {
		return 0.8
	}
	return 1
}

// voice returns the note of the chord that a numbered event names.
func (e event) voice(chord []pitch) pitch { return chord[e.symbol[0]-'1'] }
