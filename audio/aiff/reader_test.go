package aiff_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wooords/audio/aiff"
	"wooords/internal/testkit/soundfiles"
)

func decode(file []byte) (*aiff.Reader, []int16, error) {
	r, err := aiff.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, nil, err
	}
	var all []int16
	// The size fits neither a packet nor a stereo frame.
	batch := make([]int16, 333)
	for err == nil {
		var n int
		n, err = r.Read(batch)
		all = append(all, batch[:n]...)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return r, all, err
}

func mustDecode(t *testing.T, file []byte) []int16 {
	t.Helper()
	_, samples, err := decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return samples
}

// An expectation is what the Toisto AIFF Test Suite says of one of its files.
type expectation struct {
	Codec                                               string
	SampleRate, Channels, SampleSize, SamplesPerChannel int
	StartSamples, EndSamples                            [][]float64
}

func TestToistoSuite(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/aiff-suite/*.aif?")
	if len(paths) == 0 {
		t.Skip("the suite is not beside the checkout")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			file, err := os.ReadFile(path)
			description, err2 := os.ReadFile(strings.TrimSuffix(path, filepath.Ext(path)) + ".json")
			var want expectation
			if err := errors.Join(err, err2, json.Unmarshal(description, &want)); err != nil {
				t.Fatal(err)
			}
			r, samples, err := decode(file)
			if want.Codec == "MAC3" {
				if err == nil || !strings.Contains(err.Error(), `"MAC3" (MACE)`) {
					t.Fatalf("got %v, want the codec refused by name", err)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			if r.Rate() != want.SampleRate || r.Channels() != want.Channels || len(samples) != want.SamplesPerChannel*want.Channels {
				t.Fatalf("got %d Hz, %d channels and %d samples", r.Rate(), r.Channels(), len(samples))
			}
			want.compare(t, samples, want.StartSamples)
			want.compare(t, samples[len(samples)-len(want.EndSamples[0])*want.Channels:], want.EndSamples)
			if want.Codec == "ima4" {
				// The suite gives only the two ends.
				soundfiles.Compare(t, samples, soundfiles.Decode(t, file), 0)
			}
		})
	}
}

func (e expectation) compare(t *testing.T, samples []int16, channels [][]float64) {
	t.Helper()
	for channel, values := range channels {
		for i, value := range values {
			want := math.Floor(math.Ldexp(value, 16-e.SampleSize))
			if e.Codec == "pcm_bef" {
				want = min(math.Round(math.Ldexp(value, 15)), math.MaxInt16)
			}
			if got := samples[i*e.Channels+channel]; float64(got) != want {
				t.Fatalf("channel %d, sample %d is %d, want %v", channel, i, got, want)
			}
		}
	}
}

func TestIMA4RefusesAStepPastTheTable(t *testing.T) {
	file := encode(t, make([]int16, 64), 1)
	file[len(file)-33] = 89
	if _, _, err := decode(file); err == nil || !strings.Contains(err.Error(), "step index 89") {
		t.Errorf("got %v", err)
	}
}

func FuzzReader(f *testing.F) {
	file := encode(f, soundfiles.Wave(soundfiles.Tone).Samples(100, 2, -6), 2)
	for _, codec := range []string{"ima4", "NONE", "sowt", "in24", "fl32", "fl64", "raw "} {
		f.Add(bytes.Replace(file, []byte("ima4"), []byte(codec), 1))
	}
	f.Add(bytes.Replace(file, []byte("AIFC"), []byte("AIFF"), 1))
	f.Fuzz(func(t *testing.T, file []byte) {
		r, samples, err := decode(file)
		if err == nil && (len(samples)%r.Channels() != 0 || len(samples) > 2*len(file)) {
			t.Errorf("%d bytes gave %d samples in %d channels", len(file), len(samples), r.Channels())
		}
	})
}
