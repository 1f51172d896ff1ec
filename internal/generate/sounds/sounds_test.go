package sounds

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestTheSeedDecidesTheEffects(t *testing.T) {
	first := Effects(7)
	if !reflect.DeepEqual(first, Effects(7)) {
		t.Error("one seed gave two results")
	}
	for i, other := range Effects(8) {
		if slices.Equal(first[i].Samples, other.Samples) {
			t.Errorf("%s ignores the seed", other.Name)
		}
	}
}

func TestConcertPitch(t *testing.T) {
	for name, want := range map[string]float64{"A4": 440, "C4": 261.63, "Bb2": 116.54} {
		if got := note(name).hertz(); math.Abs(got-want) > 0.01 {
			t.Errorf("%s is %.2f Hz, want %.2f", name, got, want)
		}
	}
}

func TestEveryLineFillsItsBar(t *testing.T) {
	for _, s := range score {
		lines := []string{s.keys, s.bass, s.marimba[0], s.marimba[1]}
		for _, b := range s.bars {
			lines = append(lines, b.melody)
		}
		for _, line := range lines {
			if n := len(strings.Fields(line)); n != 8 {
				t.Errorf("%q has %d quavers", line, n)
			}
		}
	}
}

func TestVoicesMoveByStep(t *testing.T) {
	before := score[len(score)-1].bars[7].chord
	for _, s := range score {
		for _, b := range s.bars {
			for voice, p := range notes(b.chord) {
				if move := p - notes(before)[voice]; move < -2 || move > 2 {
					t.Errorf("voice %d leaps from %s to %s", voice+1, before, b.chord)
				}
			}
			before = b.chord
		}
	}
}

func TestLoopFoldsTheTailAndStartsWhereItIsStill(t *testing.T) {
	channel := signal{5, 3, -1, 0, 0, 0, 7, 8, 1, 1, 1}
	got := stereo{channel, slices.Clone(channel)}.loop(8, 4)
	want := signal{0, 0, 0, 0, 7, 8, 6, 4}
	if !slices.Equal(got[0], want) || !slices.Equal(got[1], want) {
		t.Errorf("got %v, want %v twice", got, want)
	}
}
