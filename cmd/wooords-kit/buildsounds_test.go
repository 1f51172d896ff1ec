package main

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"wooords/internal/generate/sounds"
	"wooords/internal/soundfile"
)

func TestBuildSoundsWritesNothingWithoutFFmpeg(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	_, stderr, status := runKit("", "build-sounds", "--out", dir)
	if status != 1 || !strings.Contains(stderr, "install FFmpeg") {
		t.Errorf("status %d, %q", status, stderr)
	}
	if files, err := os.ReadDir(dir); err != nil || len(files) > 0 {
		t.Errorf("wrote %v, %v", files, err)
	}
}

func TestVorbisIsReproducible(t *testing.T) {
	ffmpeg, err := exec.LookPath("ffmpeg")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	sound := sounds.Effects(sounds.Seed)[0]
	var files [2][]byte
	for i := range files {
		if files[i], err = encodeVorbis(ffmpeg, sound); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(files[0], files[1]) {
		t.Error("two encodings of one sound differ")
	}
	if _, err := soundfile.Open(sound.Name, bytes.NewReader(files[0])); err != nil {
		t.Error(err)
	}
}
