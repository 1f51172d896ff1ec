package aiff_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"wooords/audio/aiff"
	"wooords/internal/testkit/soundfiles"
)

func encode(t testing.TB, samples []int16, channels int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := aiff.EncodeIMA4(&file, samples, channels, soundfiles.Rate); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestEncodingKeepsTheFormatAndFillsTheLastPacket(t *testing.T) {
	for _, test := range []struct{ frames, channels, rate, wantFrames int }{
		{0, 1, 8000, 0}, {1, 2, 11025, 64}, {64, 1, 48000, 64}, {65, 2, 192000, 128},
	} {
		var file bytes.Buffer
		if err := aiff.EncodeIMA4(&file, make([]int16, test.frames*test.channels), test.channels, test.rate); err != nil {
			t.Fatal(err)
		}
		r, samples, err := decode(file.Bytes())
		if err != nil || r.Rate() != test.rate || r.Channels() != test.channels {
			t.Fatalf("%+v: the format changed: %v", test, err)
		}
		soundfiles.Compare(t, samples, make([]int16, test.wantFrames*test.channels), 0)
	}
}

// A decoder starts from silence, so a loop that starts loud would otherwise click.
func TestEncodingStartsAtTheSoundsLevel(t *testing.T) {
	samples := soundfiles.Wave(soundfiles.Tone).Samples(84, 1, -6)[20:]
	soundfiles.Compare(t, mustDecode(t, encode(t, samples, 1)), samples, 200)
}

func TestEncodingRefusals(t *testing.T) {
	for _, test := range []struct {
		samples, channels, rate int
		cause                   string
	}{
		{6, 0, 44100, "0 channels"}, {6, 3, 44100, "3 channels"}, {6, 1, 0, "0 Hz"}, {5, 2, 44100, "whole frames"},
	} {
		var file bytes.Buffer
		err := aiff.EncodeIMA4(&file, make([]int16, test.samples), test.channels, test.rate)
		if err == nil || !strings.Contains(err.Error(), test.cause) || file.Len() > 0 {
			t.Errorf("%+v: got %v and %d bytes", test, err, file.Len())
		}
	}
}

func TestEncodingReportsAFailedWrite(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	if err := aiff.EncodeIMA4(w, make([]int16, 64), 1, 44100); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
