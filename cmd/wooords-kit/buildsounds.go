package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"wooords/audio/aiff"
	"wooords/internal/generate/sounds"
)

// browserFolder keeps the music's two forms apart, since a folder given to
// --assets may hold only one file for each sound.
const browserFolder = "browser"

func buildSounds(c *call) error {
	seed := c.flags.Uint64("seed", sounds.Seed, "synthesise with the seed `N`")
	dir := c.flags.String("out", "assets/sounds", "write the sounds to `DIR`")
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	// Looking first means that the two forms of the music never differ.
	ffmpeg, err := exec.LookPath("ffmpeg")
	if err != nil {
		return fmt.Errorf("install FFmpeg, which encodes the browser's music: %w", err)
	}
	if err := os.MkdirAll(filepath.Join(*dir, browserFolder), 0o755); err != nil {
		return err
	}
	write := func(name string, data []byte) error {
		path := filepath.Join(*dir, name)
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
		c.printf("wrote %s\n", path)
		return nil
	}

	music := sounds.Music(*seed)
	vorbis, err := encodeVorbis(ffmpeg, music)
	if err != nil {
		return err
	}
	for _, sound := range append(sounds.Effects(*seed), music) {
		var file bytes.Buffer
		if err := aiff.EncodeIMA4(&file, sound.Samples, sound.Channels, sounds.Rate); err != nil {
			return fmt.Errorf("encoding %s: %w", sound.Name, err)
		}
		if err := write(sound.Name+".aifc", file.Bytes()); err != nil {
			return err
		}
	}
	return write(filepath.Join(browserFolder, music.Name+".ogg"), vorbis)
}

func encodeVorbis(ffmpeg string, sound sounds.Sound) ([]byte, error) {
	var pcm, complaint bytes.Buffer
	if err := binary.Write(&pcm, binary.LittleEndian, sound.Samples); err != nil {
		return nil, err
	}
	cmd := exec.Command(ffmpeg, "-v", "error",
		"-f", "s16le", "-ar", strconv.Itoa(sounds.Rate), "-ac", strconv.Itoa(sound.Channels), "-i", "-",
		"-c:a", "libvorbis", "-q:a", "2",
		// Otherwise the stream gets a random serial number.
		"-fflags", "+bitexact", "-flags", "+bitexact",
		"-f", "ogg", "-")
	cmd.Stdin, cmd.Stderr = &pcm, &complaint
	file, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("encoding %s with FFmpeg's libvorbis: %w: %s",
			sound.Name, err, bytes.TrimSpace(complaint.Bytes()))
	}
	return file, nil
}
