package soundfile_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"wooords/audio/aiff"
	"wooords/internal/soundfile"
	"wooords/internal/testkit/soundfiles"
)

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), name+": ") || !strings.Contains(err.Error(), cause) {
		t.Fatalf("got %v, want the file's name and %q", err, cause)
	}
}

func openError(file []byte) error {
	_, err := soundfile.Open(name, bytes.NewReader(file))
	return err
}

func TestTruncationAnywhereIsAnError(t *testing.T) {
	forEachFormat(t, func(t *testing.T, file []byte) {
		for size := 1; size < len(file); size++ {
			if size < 200 || size%997 == 0 || size > len(file)-70 || bytes.HasPrefix(file[size:], []byte("OggS")) {
				wantError(t, openError(file[:size]), "truncated")
			}
		}
	})
}

func TestUnsupportedExportsAreNamed(t *testing.T) {
	for options, cause := range map[string]string{
		"-ac 6 -f wav":                  "6 channels",
		"-ac 3 -f aiff":                 "3 channels",
		"-ac 4 " + ffmpegVorbis:         "4 channels",
		"-c:a pcm_mulaw -f wav":         "mu-law",
		"-c:a pcm_alaw -f aiff":         `"alaw"`,
		"-c:a libopus -f ogg":           "Opus",
		"-map 0 -map 0 " + ffmpegVorbis: "several streams",
		"-f flac":                       "FLAC",
		"-f mp3":                        "MP3",
	} {
		t.Run(options, func(t *testing.T) {
			t.Parallel()
			wantError(t, openError(soundfiles.Export(t, plucks(1), 1, options)), cause)
		})
	}
}

func TestUnsoundHeadersAreNamed(t *testing.T) {
	wav := encoded(t, soundfile.EncodeWAV, plucks(1)[:64], 1)
	aifc := encoded(t, aiff.EncodeIMA4, plucks(1)[:64], 1)
	common, sound := bytes.Index(aifc, []byte("COMM"))+8, bytes.Index(aifc, []byte("SSND"))+8
	for cause, file := range map[string][]byte{
		"empty":              nil,
		"not a WAV, AIFF":    []byte("Just some words."),
		`"WEBP"`:             []byte("RIFF\x04\x00\x00\x00WEBP"),
		"not an AIFF":        []byte("FORM\x00\x00\x00\x04ILBM"),
		"0 channels":         patched(wav, 20, 1),
		"0 Hz":               patched(wav, 24, 0),
		"4000000000 Hz":      patched(wav, 24, 4e9),
		"64-bit":             patched(wav, 32, 64<<16|8),
		"frames of 7 bytes":  patched(wav, 32, 16<<16|7),
		"too short":          patched(wav, 16, 14),
		`no "data" chunk`:    bytes.Replace(wav, []byte("data"), []byte("junk"), 1),
		"first 1000 chunks":  slices.Concat(wav[:12], make([]byte, 1<<20)),
		"+Inf Hz":            patched(aifc, common+8, 0xffffff7f),
		"-44100 Hz":          patched(aifc, common+8, 0x44ac0ec0),
		"past the end":       patched(aifc, sound, 1<<32-1),
		"middle of a frame":  patched(aifc, sound, 4<<24),
		"17 of 65536 frames": patched(bytes.Replace(aifc, []byte("ima4"), []byte("NONE"), 1), common+2, 1<<8),
	} {
		t.Run(cause, func(t *testing.T) { wantError(t, openError(file), cause) })
	}
}

func TestADamagedVorbisPageFailsOnReading(t *testing.T) {
	file := soundfiles.Export(t, slices.Repeat(plucks(1), 10), 1, ffmpegVorbis)
	file[len(file)-10]++
	_, err := open(t, file).ReadAll()
	wantError(t, err, "checksum")
}

func TestHeaderSizesDriveNoAllocation(t *testing.T) {
	forEachFormat(t, func(t *testing.T, file []byte) {
		for offset := range 250 {
			damaged := withOggChecksums(patched(file, offset, 0x6fffff6f))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			err := openError(damaged)
			runtime.ReadMemStats(&after)
			if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 4<<20 {
				t.Fatalf("a large number at %d allocated %d bytes: %v", offset, allocated, err)
			}
		}
	})
}

// withOggChecksums mends the checksums of any Ogg pages, so that damage reaches the decoder.
func withOggChecksums(file []byte) []byte {
	const checksumAt, segmentsAt = 22, 27
	for rest := file; len(rest) > segmentsAt && bytes.HasPrefix(rest, []byte("OggS")); {
		size := min(segmentsAt+int(rest[segmentsAt-1]), len(rest))
		for _, segment := range rest[segmentsAt:size] {
			size = min(size+int(segment), len(rest))
		}
		clear(rest[checksumAt:][:4])
		var sum uint32
		for _, b := range rest[:size] {
			sum ^= uint32(b) << 24
			for range 8 {
				sum = sum<<1 ^ sum>>31*0x04c11db7
			}
		}
		binary.LittleEndian.PutUint32(rest[checksumAt:], sum)
		rest = rest[size:]
	}
	return file
}

func FuzzOpen(f *testing.F) {
	samples := plucks(2)[:200]
	f.Add(encoded(f, soundfile.EncodeWAV, samples, 2))
	f.Add(encoded(f, aiff.EncodeIMA4, samples, 2))
	if _, err := exec.LookPath("ffmpeg"); err == nil {
		f.Add(soundfiles.Export(f, samples, 2, "-c:a pcm_f32le -f wav -"))
		f.Add(soundfiles.Export(f, plucks(1), 1, "-ar 8000 "+ffmpegVorbis))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		sound, err := soundfile.Open(name, bytes.NewReader(file))
		if err != nil {
			wantError(t, err, "")
			return
		}
		first, second := make([]int16, 9999), make([]int16, 9999)
		n, err := sound.Read(first)
		if err != nil && !errors.Is(err, io.EOF) {
			wantError(t, err, "")
			return
		}
		if err := sound.Rewind(); err != nil {
			t.Fatal(err)
		}
		if m, _ := sound.Read(second); n%sound.Channels() != 0 || !slices.Equal(first[:n], second[:m]) {
			t.Errorf("read %d samples in %d channels, and %d others after rewinding", n, sound.Channels(), m)
		}
	})
}
