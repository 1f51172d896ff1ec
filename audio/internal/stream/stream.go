// Package stream finds a sound by name and decodes it, a little at a time, to
// what the mixer takes.
package stream

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"wooords/audio/internal/mix"
	"wooords/internal/soundfile"
)

const channels = 2

// A reader gives whole frames of interleaved samples, and io.EOF at its end.
type reader interface {
	Read(samples []int16) (n int, err error)
}

// A Stream is an open sound file. It is a [mix.Source].
type Stream struct {
	reader
	io.Closer
	Version Version
}

// A Version tells a file from another, and from itself once it is saved again.
type Version struct {
	name           string
	size, modified int64
}

// Open returns a sound to be played once.
func Open(folder fs.FS, name string) (*Stream, error) {
	return open(folder, name, func(s *soundfile.Sound) reader { return convert(s, s) })
}

// OpenLoop returns a sound that never ends. It is looped before it is
// resampled, so the resampler meets no seam.
func OpenLoop(folder fs.FS, name string) (*Stream, error) {
	return open(folder, name, func(s *soundfile.Sound) reader { return convert(&loop{sound: s}, s) })
}

// Check decodes a sound to its end, and returns what is wrong with it.
func Check(folder fs.FS, name string) error {
	stream, err := open(folder, name, func(s *soundfile.Sound) reader { return s })
	if err != nil {
		return err
	}
	defer stream.Close()
	for samples := make([]int16, 8192); err == nil; {
		_, err = stream.Read(samples)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func open(folder fs.FS, name string, adapt func(*soundfile.Sound) reader) (_ *Stream, err error) {
	if name, err = find(folder, name); err != nil {
		return nil, err
	}
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			file.Close()
		}
	}()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	seeker, ok := file.(io.ReadSeeker)
	if !ok {
		return nil, fmt.Errorf("%s: the file cannot seek", name)
	}
	sound, err := soundfile.Open(name, seeker)
	if err != nil {
		return nil, err
	}
	return &Stream{adapt(sound), file, Version{name, info.Size(), info.ModTime().UnixNano()}}, nil
}

// convert takes samples that have a sound's format to the mixer's.
func convert(samples reader, format *soundfile.Sound) reader {
	if format.Channels() == 1 {
		samples = doubled{samples}
	}
	if format.Rate() != mix.Rate {
		samples = newResampler(samples, format.Rate(), mix.Rate)
	}
	return samples
}

// doubled makes mono into stereo.
type doubled struct{ mono reader }

func (d doubled) Read(samples []int16) (int, error) {
	n, err := d.mono.Read(samples[:len(samples)/channels])
	for i := n - 1; i >= 0; i-- {
		samples[channels*i], samples[channels*i+1] = samples[i], samples[i]
	}
	return channels * n, err
}

// A loop starts its sound again at the end, unless the sound is empty.
type loop struct {
	sound *soundfile.Sound
	heard bool // since the last start
}

func (l *loop) Read(samples []int16) (int, error) {
	n, err := l.sound.Read(samples)
	l.heard = l.heard || n > 0
	if l.heard && errors.Is(err, io.EOF) {
		l.heard, err = false, l.sound.Rewind()
	}
	return n, err
}
