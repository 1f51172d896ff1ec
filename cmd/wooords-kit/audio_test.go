package main

import (
	"bytes"
	"maps"
	"os"
	"strings"
	"testing"

	"wooords/internal/soundfile"
	"wooords/internal/testkit/soundfiles"
)

// enterSoundFolder moves to a folder that holds in.wav, cut.wav and old.aifc,
// and returns the samples of the first.
func enterSoundFolder(t *testing.T) []int16 {
	t.Helper()
	t.Chdir(t.TempDir())
	samples := soundfiles.Wave(soundfiles.Tone).Samples(6400, 2, -6)
	var wav bytes.Buffer
	if err := soundfile.EncodeWAV(&wav, samples, 2, 22050); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{"in.wav": wav.Bytes(), "cut.wav": wav.Bytes()[:1000], "old.aifc": []byte("old")} {
		if err := os.WriteFile(name, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return samples
}

func TestAudioRoundTrip(t *testing.T) {
	want := enterSoundFolder(t)
	for _, args := range []string{"audio encode in.wav old.aifc", "audio decode old.aifc out.wav"} {
		if stdout, stderr, status := runKit("", strings.Fields(args)...); status != 0 || stdout != "" {
			t.Fatalf("%s: status %d, %q, %s", args, status, stdout, stderr)
		}
	}
	files := filesOfSave(t, ".")
	if len(files) != 4 || !strings.Contains(files["old.aifc"], "ima4") || !strings.HasPrefix(files["out.wav"], "RIFF") {
		t.Fatalf("want four files, with one of IMA4 and one of WAV; got %d", len(files))
	}
	sound, err := soundfile.Open("out.wav", strings.NewReader(files["out.wav"]))
	if err != nil {
		t.Fatal(err)
	}
	got, err := sound.ReadAll()
	if err != nil || sound.Rate() != 22050 || sound.Channels() != 2 {
		t.Fatalf("got %d Hz and %d channels: %v", sound.Rate(), sound.Channels(), err)
	}
	soundfiles.Compare(t, got, want, 300)
}

func TestAudioFailuresChangeNoFile(t *testing.T) {
	enterSoundFolder(t)
	before := filesOfSave(t, ".")
	for _, test := range []struct {
		args   string
		status int
		cause  string
	}{
		{"audio", 2, "audio encode IN OUT"},
		{"audio play in.wav new", 2, "audio decode IN OUT"},
		{"audio encode in.wav", 2, "too few arguments for audio encode IN OUT"},
		{"audio decode in.wav a b", 2, "too many"},
		{"audio encode in.wav ./in.wav", 2, "same file"},
		{"audio encode missing.wav new", 1, "missing.wav"},
		{"audio encode . new", 1, "folder"},
		{"audio encode cut.wav old.aifc", 1, "cut.wav: the file is truncated"},
		{"audio decode cut.wav new", 1, "cut.wav: the file is truncated"},
		{"audio decode in.wav missing/new", 1, "writing missing/new"},
		{"audio decode in.wav .", 1, "writing ."},
		{"audio encode --help", 0, ""},
	} {
		if _, stderr, status := runKit("", strings.Fields(test.args)...); status != test.status || !strings.Contains(stderr, test.cause) {
			t.Errorf("%q: status %d, %q; want %d and %q", test.args, status, stderr, test.status, test.cause)
		}
		if !maps.Equal(filesOfSave(t, "."), before) {
			t.Fatalf("%q changed the folder", test.args)
		}
	}
}
