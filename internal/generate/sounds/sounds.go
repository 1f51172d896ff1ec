// Package sounds makes the game's effects and music from nothing but a seed.
// The seed decides the noise in each click, how the magnets scatter, and the
// players' timing and touch; the notes are written out.
package sounds

import (
	"hash/crc32"
	"math"
	"math/rand/v2"
)

const (
	// Rate is every sound's sample rate, in hertz.
	Rate = 44100

	// Seed is the seed of the sounds that ship.
	Seed = 1

	// packetFrames is the length of an IMA4 packet. Every sound is a whole
	// number of them, so that encoding adds nothing to its end.
	packetFrames = 64
)

// A Sound is a finished effect or piece of music.
type Sound struct {
	Name     string // its file's name, without the extension
	Channels int
	Samples  []int16 // interleaved
}

// newSound interleaves the channels, scaled so that the largest sample is at
// peak dBFS.
func newSound(name string, peak float64, channels ...signal) Sound {
	var largest float64
	for _, c := range channels {
		largest = max(largest, c.peak())
	}
	scale := math.MaxInt16 * decibels(peak) / largest
	samples := make([]int16, 0, len(channels)*len(channels[0]))
	for i := range channels[0] {
		for _, c := range channels {
			samples = append(samples, int16(math.Round(c[i]*scale)))
		}
	}
	return Sound{Name: name, Channels: len(channels), Samples: samples}
}

// chance is a source of small differences.
type chance struct{ *rand.Rand }

// newChance gives each name a sequence of its own, so that changing one sound
// leaves the others as they were.
func newChance(seed uint64, name string) chance {
	return chance{rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(name)))))}
}

func (c chance) between(low, high float64) float64 {
	return low + (high-low)*c.Float64()
}
