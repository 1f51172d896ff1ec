// Package dictionary looks up words and solves racks of letters.
//
// A dictionary is a sorted array of 64-bit entries that is searched where it
// lies: in a mapped file, of which nothing is loaded, or in the program's memory.
package dictionary

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"runtime"
	"strings"
	"sync"
	"weak"

	"golang.org/x/exp/mmap"

	"wooords/assets/words"
	"wooords/internal/words/file"
)

// A Dictionary is a read-only set of words. It is safe for concurrent use.
type Dictionary struct {
	header file.Header

	// One of these holds the file. They are not behind an io.ReaderAt because
	// a buffer passed through an interface is allocated on every look-up.
	mapped   *mmap.ReaderAt
	embedded string

	// earlier is nil but in a dictionary from [Dictionary.AsOf].
	earlier *differences
}

// Embedded returns the dictionary that is built into the program. It takes a few milliseconds
// to unpack, and stays in memory for as long as anything holds it.
func Embedded() *Dictionary {
	unpacked.Lock()
	defer unpacked.Unlock()
	d := unpacked.Value()
	if d == nil {
		d = unpack()
		unpacked.Pointer = weak.Make(d)
	}
	return d
}

// unpacked is weak since the game, once it has mapped a copy, needs it only for an earlier version.
var unpacked struct {
	sync.Mutex
	weak.Pointer[Dictionary]
}

func unpack() *Dictionary {
	d := &Dictionary{embedded: words.Dictionary()}
	if err := d.readHeader(); err != nil {
		panic("dictionary: the program was built with a broken dictionary: " + err.Error())
	}
	return d
}

// Open maps a dictionary file into memory. It checks only the header and the
// size, so that pages load on demand; [Dictionary.Verify] checks the rest.
// Damage that Open cannot see may give wrong answers, but never a panic.
//
// The mapping lasts until the Dictionary is garbage collected. Until then the
// file may be renamed or replaced, but must not be truncated.
func Open(path string) (*Dictionary, error) {
	mapped, err := mmap.Open(path)
	if err != nil {
		return nil, fmt.Errorf("open dictionary: %w", err)
	}
	d := &Dictionary{mapped: mapped}
	if err := d.readHeader(); err != nil {
		return nil, errors.Join(fmt.Errorf("open dictionary %s: %w", path, err), mapped.Close())
	}
	return d, nil
}

// Version returns the edition of the word list. A later one may add words, move
// them between tiers and correct their -s flag, but never drops one or changes its syllables.
func (d *Dictionary) Version() int { return int(d.header.Version) }

// Checksum returns the checksum that the header claims for the file. It tells
// two builds apart without reading either.
func (d *Dictionary) Checksum() uint32 { return d.header.Checksum }

// Verify reads the whole dictionary and reports whether it matches its checksum.
func (d *Dictionary) Verify() error {
	contents := d.contents()
	sum := crc32.NewIEEE()
	if _, err := io.Copy(sum, io.NewSectionReader(contents, file.SummedFrom, contents.Size()-file.SummedFrom)); err != nil {
		return fmt.Errorf("verify dictionary: %w", err)
	}
	if sum.Sum32() != d.header.Checksum {
		return errors.New("the dictionary is damaged: its checksum does not match")
	}
	return nil
}

func (d *Dictionary) contents() *io.SectionReader {
	if d.mapped != nil {
		return io.NewSectionReader(d.mapped, 0, int64(d.mapped.Len()))
	}
	return io.NewSectionReader(strings.NewReader(d.embedded), 0, int64(len(d.embedded)))
}

func (d *Dictionary) readHeader() error {
	contents := d.contents()
	head := make([]byte, min(file.HeaderSize, contents.Size()))
	_, err := io.ReadFull(contents, head)
	if err == nil {
		d.header, err = file.ParseHeader(head, contents.Size())
	}
	return err
}

// uint64At returns the eight bytes of the file at an offset.
func (d *Dictionary) uint64At(at int) uint64 {
	m := d.mapped
	if m == nil {
		return binary.LittleEndian.Uint64([]byte(d.embedded[at : at+8]))
	}
	// At inlines and ReadAt does not, which BenchmarkLookup shows to matter.
	n := uint64(m.At(at)) | uint64(m.At(at+1))<<8 | uint64(m.At(at+2))<<16 | uint64(m.At(at+3))<<24 |
		uint64(m.At(at+4))<<32 | uint64(m.At(at+5))<<40 | uint64(m.At(at+6))<<48 | uint64(m.At(at+7))<<56
	runtime.KeepAlive(m) // its finalizer unmaps the file
	return n
}
