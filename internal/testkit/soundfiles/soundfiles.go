// Package soundfiles gives tests of sound files their signals, and FFmpeg and SoX as oracles.
package soundfiles

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// Rate is the rate of every signal.
const Rate = 44100

// A Wave gives a channel's value, from -1 to 1, at a time in seconds.
type Wave func(t float64, channel int) float64

// Tone is a steady note, a fifth higher on the right.
func Tone(t float64, channel int) float64 {
	return math.Sin(2 * math.Pi * (440 + 220*float64(channel)) * t)
}

// Sweep rises by 20 kHz a second.
func Sweep(t float64, channel int) float64 {
	return math.Sin(2*math.Pi*10000*t*t + float64(channel))
}

// Square is all edges.
func Square(t float64, channel int) float64 {
	return math.Copysign(1, Tone(t, channel))
}

// Plucks is eight notes a second, each with a sudden start and six harmonics.
func Plucks(t float64, channel int) float64 {
	note, age := math.Modf(8 * t)
	pitch := 220 * math.Exp2(float64((int(note)*7+channel*4)%24)/12)
	var sum float64
	for harmonic := 1.0; harmonic <= 6; harmonic++ {
		sum += math.Sin(2*math.Pi*pitch*harmonic*t) * math.Exp(-age*(2+harmonic)) / harmonic
	}
	return sum / 2
}

// Noise is white, and the same every time.
func Noise(t float64, channel int) float64 {
	return 2*rand.New(rand.NewPCG(math.Float64bits(t), uint64(channel))).Float64() - 1
}

// Samples returns interleaved frames of the wave, at a level in decibels of full scale.
func (w Wave) Samples(frames, channels int, level float64) []int16 {
	gain := math.MaxInt16 * math.Pow(10, level/20)
	samples := make([]int16, frames*channels)
	for i := range samples {
		samples[i] = int16(math.Round(gain * w(float64(i/channels)/Rate, i%channels)))
	}
	return samples
}

// SNR returns the ratio in decibels of a signal to the error in its copy.
func SNR(original, copied []int16) float64 {
	var signal, noise float64
	for i, sample := range original {
		miss := float64(sample) - float64(copied[i])
		signal += float64(sample) * float64(sample)
		noise += miss * miss
	}
	return 10 * math.Log10(signal/noise)
}

// Run returns a program's output. Without the program it skips the test, except in CI.
func Run(t testing.TB, stdin []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	var complaint bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(stdin), &complaint
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v: %s", cmd, err, &complaint)
	}
	return out
}

// Export returns the file that FFmpeg makes of samples, given its output options.
// If they end in "-" it writes to a pipe, and so cannot fill in sizes.
func Export(t testing.TB, samples []int16, channels int, options string) []byte {
	t.Helper()
	args := strings.Fields("-v error -f s16le -ar " + strconv.Itoa(Rate) + " -ac " + strconv.Itoa(channels) + " -i - " + options)
	if strings.HasSuffix(options, " -") {
		return Run(t, Bytes(samples), "ffmpeg", args...)
	}
	path := filepath.Join(t.TempDir(), "sound")
	Run(t, Bytes(samples), "ffmpeg", append(args, path)...)
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// Decode returns the samples that FFmpeg finds in a file.
func Decode(t testing.TB, file []byte) []int16 {
	t.Helper()
	raw := Run(t, nil, "ffmpeg", "-v", "error", "-xerror", "-i", Save(t, file), "-f", "s16le", "-")
	samples := make([]int16, len(raw)/2)
	if _, err := binary.Decode(raw, binary.LittleEndian, samples); err != nil {
		t.Fatal(err)
	}
	return samples
}

// Save writes a temporary file, and returns its path.
func Save(t testing.TB, file []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "sound")
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Bytes returns samples in little-endian order.
func Bytes(samples []int16) []byte {
	raw, _ := binary.Append(nil, binary.LittleEndian, samples) // fails only on a type of no fixed size
	return raw
}

// Compare fails the test unless every sample is within tolerance of the one wanted.
func Compare(t testing.TB, got, want []int16, tolerance int) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d samples, want %d", len(got), len(want))
	}
	for i := range got {
		if miss := int(got[i]) - int(want[i]); max(miss, -miss) > tolerance {
			t.Fatalf("sample %d is %d, want %d", i, got[i], want[i])
		}
	}
}
