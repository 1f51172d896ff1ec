package sounds

import (
	"bytes"
	"os"
	"os/exec"
	"testing"

	"wooords/internal/soundfile"
)

func TestVorbisIsReproducible(t *testing.T) {
	ffmpeg, err := exec.LookPath("ffmpeg")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	sound := Effects(Seed)[0]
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
