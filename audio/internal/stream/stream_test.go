package stream

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"wooords/audio/internal/mix"
)

const peak = 20000

func tone(hertz, seconds float64) float64 { return peak * math.Sin(2*math.Pi*hertz*seconds) }

// toneFile returns a tenth of a second as WAV, with a tone for each channel.
func toneFile(rate int, hertz ...float64) *fstest.MapFile {
	frames, frameBytes := rate/10, 2*len(hertz)
	le := binary.LittleEndian
	data := le.AppendUint32([]byte("RIFF"), uint32(36+frames*frameBytes))
	data = le.AppendUint16(append(data, "WAVEfmt \x10\x00\x00\x00\x01\x00"...), uint16(len(hertz)))
	data = le.AppendUint32(le.AppendUint32(data, uint32(rate)), uint32(rate*frameBytes))
	data = le.AppendUint16(data, uint16(frameBytes))
	data = le.AppendUint32(append(data, "\x10\x00data"...), uint32(frames*frameBytes))
	for i := range frames {
		for _, f := range hertz {
			data = le.AppendUint16(data, uint16(int16(math.Round(tone(f, float64(i)/float64(rate))))))
		}
	}
	return &fstest.MapFile{Data: data}
}

// take reads a stream until it ends or has given enough frames.
func take(t *testing.T, s *Stream, frames int) (samples []int16) {
	t.Helper()
	defer s.Close()
	for piece := make([]int16, 2*777); len(samples) < frames*channels; {
		n, err := s.Read(piece)
		samples = append(samples, piece[:n]...)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
	}
	return samples
}

func must(t *testing.T) func(*Stream, error) *Stream {
	return func(s *Stream, err error) *Stream {
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
}

func TestALoopAtAnyRateIsOneUnbrokenTone(t *testing.T) {
	for _, rate := range []int{8000, 22050, 32000, 44100, 48000, 96000, 192000} {
		for _, hertz := range [][]float64{{440}, {440, 2500}} {
			t.Run(fmt.Sprint(rate, hertz), func(t *testing.T) {
				const onset, frames = 100, mix.Rate / 3 // three seams
				samples := take(t, must(t)(OpenLoop(fstest.MapFS{"a.wav": toneFile(rate, hertz...)}, "a")), frames)
				for i := onset * channels; i < frames*channels; i++ {
					want := tone(hertz[i%len(hertz)], float64(i/channels)/mix.Rate)
					if math.Abs(float64(samples[i])-want) > peak/2000 { // -66 dB
						t.Fatalf("sample %d is %d, want %.0f", i, samples[i], want)
					}
				}
			})
		}
	}
}

func TestAnEffectKeepsItsLengthAtAnyRate(t *testing.T) {
	for _, rate := range []int{1000, 8000, 44100, 48000, 384000} {
		samples := take(t, must(t)(Open(fstest.MapFS{"a.wav": toneFile(rate, 440)}, "a")), mix.Rate)
		if frames := len(samples) / channels; frames != mix.Rate/10 {
			t.Errorf("a tenth of a second at %d Hz gives %d frames", rate, frames)
		}
	}
}

func TestWhatIsTooHighForTheMixDoesNotFoldDown(t *testing.T) {
	samples := take(t, must(t)(OpenLoop(fstest.MapFS{"a.wav": toneFile(96000, 30000)}, "a")), mix.Rate/10)
	if got := slices.Max(samples[200:]); got > peak/2000 {
		t.Errorf("30 kHz comes through at %d", got)
	}
}

func TestAnEmptyLoopEnds(t *testing.T) {
	file := toneFile(mix.Rate, 440)
	file.Data = append(file.Data[:40], 0, 0, 0, 0)
	binary.LittleEndian.PutUint32(file.Data[4:], 36)
	if samples := take(t, must(t)(OpenLoop(fstest.MapFS{"a.wav": file}, "a")), 1); len(samples) > 0 {
		t.Errorf("it gives %d samples", len(samples))
	}
}

func TestFindingASoundByName(t *testing.T) {
	for files, want := range map[string]string{
		"snap.wav":  "snap.wav",
		"Snap.AIFF": "Snap.AIFF",
		"snap":      "snap",
		"snap.ogg snap.ogg~ snap.ogg.asd ._snap.ogg snap.old/a snapper.wav": "snap.ogg",
		"star.wav":          ErrAbsent.Error(),
		"snap.wav SNAP.ogg": "SNAP.ogg and snap.wav are files for one sound",
	} {
		folder := fstest.MapFS{}
		for file := range strings.FieldsSeq(files) {
			folder[file] = &fstest.MapFile{}
		}
		if got, err := find(folder, "snap"); got != want && (err == nil || !strings.HasPrefix(err.Error(), want)) {
			t.Errorf("among %s it finds %q, %v; want %q", files, got, err, want)
		}
	}
}

func TestCheckNamesTheFileAndTheCause(t *testing.T) {
	good := toneFile(48000, 440)
	if err := Check(fstest.MapFS{"a.wav": good}, "a"); err != nil {
		t.Error(err)
	}
	for cause, file := range map[string]*fstest.MapFile{
		"truncated": {Data: good.Data[:len(good.Data)/2]},
		"500":       toneFile(500, 100),
	} {
		if err := Check(fstest.MapFS{"a.wav": file}, "a"); err == nil || !strings.HasPrefix(err.Error(), "a.wav: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("the error is %v, want %q", err, cause)
		}
	}
}
