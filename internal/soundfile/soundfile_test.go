package soundfile_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"wooords/audio/aiff"
	"wooords/internal/soundfile"
	"wooords/internal/testkit/soundfiles"
)

const (
	name         = "bell.snd"
	ffmpegVorbis = "-c:a libvorbis -f ogg"
)

// plucks has an odd number of frames, so that some chunks need padding.
func plucks(channels int) []int16 {
	return soundfiles.Wave(soundfiles.Plucks).Samples(9001, channels, -3)
}

func encoded(t testing.TB, encode func(io.Writer, []int16, int, int) error, samples []int16, channels int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file, samples, channels, soundfiles.Rate); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func open(t testing.TB, file []byte) *soundfile.Sound {
	t.Helper()
	sound, err := soundfile.Open(name, bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return sound
}

func readAll(t testing.TB, sound *soundfile.Sound) []int16 {
	t.Helper()
	samples, err := sound.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return samples
}

func TestFFmpegsExports(t *testing.T) {
	for i, options := range []string{
		"-c:a pcm_u8 -f wav", "-c:a pcm_s16le -f wav", "-c:a pcm_s24le -f wav", "-c:a pcm_s32le -f wav",
		"-c:a pcm_f32le -f wav", "-c:a pcm_f64le -f wav", "-write_bext 1 -write_peak on -rf64 auto -f wav",
		"-c:a pcm_s8 -f aiff", "-c:a pcm_u8 -f aiff", "-c:a pcm_s16be -f aiff", "-c:a pcm_s16le -f aiff",
		"-c:a pcm_s24be -f aiff", "-c:a pcm_s32be -f aiff", "-c:a pcm_f32be -f aiff", "-c:a pcm_f64be -f aiff",
		"-metadata title=odd -write_id3v2 1 -f aiff",
	} {
		t.Run(options, func(t *testing.T) {
			t.Parallel()
			channels, rate := 1+i%2, []int{8000, 22050, 48000, 96000, 192000}[i%5]
			// The gain fills the low bits, and clips floating point.
			file := soundfiles.Export(t, plucks(channels), channels, fmt.Sprintf("-af volume=1.9 -ar %d %s", rate, options))
			sound := open(t, file)
			if sound.Rate() != rate || sound.Channels() != channels {
				t.Errorf("got %d Hz and %d channels", sound.Rate(), sound.Channels())
			}
			soundfiles.Compare(t, readAll(t, sound), soundfiles.Decode(t, file), 0)
		})
	}
}

func TestExportsToAPipe(t *testing.T) {
	samples := plucks(2)
	for _, kind := range []string{"wav", "aiff"} {
		t.Run("FFmpeg "+kind, func(t *testing.T) {
			soundfiles.Compare(t, readAll(t, open(t, soundfiles.Export(t, samples, 2, "-f "+kind+" -"))), samples, 0)
		})
	}
	for _, options := range []string{"-t wav", "-b 24 -t wav", "-e float -b 32 -t wav", "-t aiff", "-b 24 -t aifc"} {
		t.Run("SoX "+options, func(t *testing.T) {
			file := soundfiles.Run(t, soundfiles.Bytes(samples), "sox", strings.Fields("-t s16 -r 44100 -c 2 - "+options+" -")...)
			soundfiles.Compare(t, readAll(t, open(t, file)), samples, 0)
		})
	}
}

func TestVorbis(t *testing.T) {
	for _, test := range []struct {
		frames, channels int
		options          string
	}{
		{50001, 1, "-q:a 10"}, {50001, 2, "-q:a 3 -metadata comment=" + strings.Repeat("x", 70000)}, {9001, 2, "-q:a -1"}, {100, 1, ""},
	} {
		t.Run(fmt.Sprint(test.frames, "×", test.channels), func(t *testing.T) {
			samples := soundfiles.Wave(soundfiles.Plucks).Samples(test.frames, test.channels, -3)
			file := soundfiles.Export(t, samples, test.channels, test.options+" "+ffmpegVorbis)
			sound := open(t, append(file, "TAG that a player added"...))
			if sound.Rate() != soundfiles.Rate || sound.Channels() != test.channels {
				t.Errorf("got %d Hz and %d channels", sound.Rate(), sound.Channels())
			}
			got := readAll(t, sound)
			if len(got) != len(samples) {
				t.Fatalf("got %d samples of %d", len(got), len(samples))
			}
			// SoX decodes with the reference library.
			want := make([]int16, len(samples))
			raw := soundfiles.Run(t, file, "sox", "-t", "ogg", "-", "-L", "-t", "s16", "-")
			if _, err := binary.Decode(raw, binary.LittleEndian, want); err != nil {
				t.Fatal(err)
			}
			soundfiles.Compare(t, got, want, 1)
		})
	}
}

func TestWAVAsEditorsLeaveIt(t *testing.T) {
	samples := plucks(1)
	clean := encoded(t, soundfile.EncodeWAV, samples, 1)
	header, format, data := clean[:12], clean[12:36], clean[36:]
	odd := []byte("note\x03\x00\x00\x00abc\x00")
	for what, file := range map[string][]byte{
		"odd chunks":            slices.Concat(header, odd, format, odd, data, odd),
		"data before format":    slices.Concat(header, data, format),
		"rubbish at the end":    slices.Concat(clean, []byte("TAG")),
		"sizes never filled in": patched(patched(clean, 4, 36), 40, 0),
		"a wrong outer size":    patched(clean, 4, 1<<30),
	} {
		t.Run(what, func(t *testing.T) { soundfiles.Compare(t, readAll(t, open(t, file)), samples, 0) })
	}
	t.Run("no sound, then a chunk", func(t *testing.T) {
		file := patched(slices.Concat(encoded(t, soundfile.EncodeWAV, nil, 1), odd), 4, 36+12)
		soundfiles.Compare(t, readAll(t, open(t, file)), nil, 0)
	})
}

func TestFloatsOutOfRange(t *testing.T) {
	file := encoded(t, soundfile.EncodeWAV, make([]int16, 8), 1)
	file = patched(patched(file, 20, 1<<16|3), 32, 32<<16|4)
	for i, x := range []float64{math.NaN(), math.Inf(1), -7, 1} {
		file = patched(file, 44+4*i, math.Float32bits(float32(x)))
	}
	soundfiles.Compare(t, readAll(t, open(t, file)), []int16{0, math.MaxInt16, math.MinInt16, math.MaxInt16}, 0)
}

// patched returns a copy of file with one little-endian number changed.
func patched(file []byte, offset int, value uint32) []byte {
	file = slices.Clone(file)
	binary.LittleEndian.PutUint32(file[offset:], value)
	return file
}

// forEachFormat runs a test on a stereo file of each container.
func forEachFormat(t *testing.T, test func(t *testing.T, file []byte)) {
	samples := soundfiles.Wave(soundfiles.Noise).Samples(2*soundfiles.Rate, 2, -50)
	t.Run("WAV", func(t *testing.T) { test(t, encoded(t, soundfile.EncodeWAV, samples, 2)) })
	t.Run("IMA4", func(t *testing.T) { test(t, encoded(t, aiff.EncodeIMA4, samples, 2)) })
	t.Run("Vorbis", func(t *testing.T) { test(t, soundfiles.Export(t, samples, 2, ffmpegVorbis)) })
}

func TestRewindAndBufferSizeChangeNothing(t *testing.T) {
	forEachFormat(t, func(t *testing.T, file []byte) {
		sound := open(t, file)
		want := readAll(t, sound)
		for _, size := range []int{2, 3, 1001, len(want) + 2} {
			batch := make([]int16, size)
			err := sound.Rewind()
			_, _ = sound.Read(batch[:2]) // so that the next rewind is from the middle
			err = errors.Join(err, sound.Rewind())
			var got []int16
			for err == nil {
				var n int
				if n, err = sound.Read(batch); n%2 != 0 || err == nil && n < size-1 {
					t.Fatalf("read %d samples into %d", n, size)
				}
				got = append(got, batch[:n]...)
			}
			if n, again := sound.Read(batch); !errors.Is(err, io.EOF) || !errors.Is(again, io.EOF) || n != 0 {
				t.Fatalf("ended with %v, then %d samples and %v", err, n, again)
			}
			soundfiles.Compare(t, got, want, 0)
		}
		if _, err := sound.Read(make([]int16, 1)); !errors.Is(err, io.ErrShortBuffer) {
			t.Errorf("half a frame: %v", err)
		}
	})
}

func TestAFileThatShrinksWhilePlaying(t *testing.T) {
	forEachFormat(t, func(t *testing.T, contents []byte) {
		// Cutting an Ogg file between pages is the hardest to notice.
		cut := max(len(contents)/2, bytes.LastIndex(contents, []byte("OggS")))
		file, err := os.OpenFile(soundfiles.Save(t, contents), os.O_RDWR, 0)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		sound, err := soundfile.Open(name, file)
		if err := errors.Join(err, file.Truncate(int64(cut))); err != nil {
			t.Fatal(err)
		}
		_, err = sound.ReadAll()
		wantError(t, err, "truncated")
	})
}

func TestIMA4AllocatesNothing(t *testing.T) {
	sound := open(t, encoded(t, aiff.EncodeIMA4, plucks(2), 2))
	batch := make([]int16, 2048)
	if n := testing.AllocsPerRun(5, func() { playThrough(t, sound, batch) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func playThrough(t testing.TB, sound *soundfile.Sound, batch []int16) {
	err := sound.Rewind()
	for err == nil {
		_, err = sound.Read(batch)
	}
	if !errors.Is(err, io.EOF) {
		t.Fatal(err)
	}
}

func TestFFmpegReadsOurWAV(t *testing.T) {
	soundfiles.Compare(t, soundfiles.Decode(t, encoded(t, soundfile.EncodeWAV, plucks(2), 2)), plucks(2), 0)
}
