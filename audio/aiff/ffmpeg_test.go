package aiff_test

import (
	"fmt"
	"testing"

	"wooords/internal/testkit/soundfiles"
)

func TestIMA4AgainstFFmpeg(t *testing.T) {
	for _, signal := range []struct {
		name     string
		wave     soundfiles.Wave
		channels int
		level    float64
	}{
		{"tone", soundfiles.Tone, 1, -1},
		{"tone", soundfiles.Tone, 2, -1},
		{"tone", soundfiles.Tone, 1, -50},
		{"tone", soundfiles.Tone, 2, -50},
		{"tone", soundfiles.Tone, 1, -70},
		{"hum", func(t float64, _ int) float64 { return soundfiles.Tone(t/15, 0) }, 1, -40},
		{"plucks", soundfiles.Plucks, 2, -3},
		{"plucks", soundfiles.Plucks, 1, -50},
		{"sweep", soundfiles.Sweep, 1, -6},
		{"noise", soundfiles.Noise, 2, -6},
		{"square", soundfiles.Square, 1, 0},
		{"square", soundfiles.Square, 1, -6},
	} {
		t.Run(fmt.Sprintf("%s×%d at %v dB", signal.name, signal.channels, signal.level), func(t *testing.T) {
			t.Parallel()
			compareWithFFmpeg(t, signal.wave.Samples(soundfiles.Rate/4, signal.channels, signal.level), signal.channels)
		})
	}
}

// compareWithFFmpeg checks that both decoders agree on both encoders' files, and
// that our file is no further from the samples.
func compareWithFFmpeg(t *testing.T, samples []int16, channels int) {
	fidelity := func(file []byte) float64 {
		decoded := mustDecode(t, file)
		soundfiles.Compare(t, decoded, soundfiles.Decode(t, file), 0)
		return soundfiles.SNR(samples, decoded)
	}
	ours := fidelity(encode(t, samples, channels))
	theirs := fidelity(soundfiles.Export(t, samples, channels, "-c:a adpcm_ima_qt -f aiff"))
	t.Logf("signal to noise: %.1f dB, and FFmpeg's %.1f dB", ours, theirs)
	if ours < theirs {
		t.Error("FFmpeg's encoding is more faithful")
	}
}
