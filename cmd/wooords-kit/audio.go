package main

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"wooords/audio/aiff"
	"wooords/internal/cli"
	"wooords/internal/generate/output"
	"wooords/internal/soundfile"
)

type soundEncoder func(w io.Writer, samples []int16, channels, rate int) error

var audioVerbs = map[string]soundEncoder{
	"encode": aiff.EncodeIMA4,
	"decode": soundfile.EncodeWAV,
}

func convertAudio(c *call) error {
	if len(c.args) == 0 || audioVerbs[c.args[0]] == nil {
		if _, err := c.parse(0, len(c.args)); err != nil {
			return err
		}
		return cli.Usagef("call audio encode IN OUT or audio decode IN OUT")
	}
	encode := audioVerbs[c.args[0]]
	c.operands, c.args = c.args[0]+" IN OUT", c.args[1:]
	operands, err := c.parse(2, 2)
	if err != nil {
		return err
	}
	in, out := operands[0], operands[1]
	// Either conversion can lose detail, so the original must survive it.
	if sameFile(in, out) {
		return cli.Usagef("IN and OUT are the same file, %s: give OUT another name", in)
	}
	converted, err := convertSound(in, encode)
	if err != nil {
		return err
	}
	return output.Write(out, converted)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func convertSound(path string, encode soundEncoder) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a sound", path)
	}
	sound, err := soundfile.Open(path, file)
	if err != nil {
		return nil, err
	}
	samples, err := sound.ReadAll()
	if err != nil {
		return nil, err
	}
	var converted bytes.Buffer
	if err := encode(&converted, samples, sound.Channels(), sound.Rate()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return converted.Bytes(), nil
}
