package site

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// These are from the binary format of WebAssembly.
const (
	moduleHeader = "\x00asm\x01\x00\x00\x00"
	dataSection  = 11
	// A segment's address lies between these: "in memory 0, at i32.const" and "end".
	beforeAddress, afterAddress = "\x00\x41", "\x0b"
)

// largestMemory is far above the game's, and keeps a wrong address from taking all of ours.
const largestMemory = 1 << 26

var errStrangeModule = errors.New("the game is not laid out as Go's linker lays out WebAssembly")

// joinSegments returns a module that fills its memory from one data segment.
//
// Go's linker leaves out runs of zeros by cutting the data into as many as
// 100,000 segments. But zeros compress to almost nothing, and the segments'
// addresses do not, so the joined module is the smaller download.
func joinSegments(module []byte) ([]byte, error) {
	r := moduleReader{rest: module}
	r.expect(moduleHeader)
	joined := []byte(moduleHeader)
	for len(r.rest) > 0 {
		id, section := r.number(), r.sized()
		if id == dataSection {
			memory, err := memoryOf(section)
			if err != nil {
				return nil, err
			}
			const oneSegmentAtZero = "\x01" + beforeAddress + "\x00" + afterAddress
			section = appendSized([]byte(oneSegmentAtZero), memory)
		}
		joined = appendSized(binary.AppendUvarint(joined, id), section)
	}
	return joined, r.err
}

// memoryOf returns what a data section puts in memory, from address 0.
func memoryOf(section []byte) ([]byte, error) {
	r := moduleReader{rest: section}
	var memory []byte
	for left := r.number(); left > 0 && r.err == nil; left-- {
		r.expect(beforeAddress)
		address := r.number() // It is signed, but one that is not negative reads the same.
		r.expect(afterAddress)
		data := r.sized()
		if address > largestMemory {
			return nil, errStrangeModule
		}
		memory = append(memory, make([]byte, max(int(address)+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return memory, r.err
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// A moduleReader has nothing more to read after its first error.
type moduleReader struct {
	rest []byte
	err  error
}

func (r *moduleReader) fail() { r.rest, r.err = nil, errStrangeModule }

func (r *moduleReader) expect(text string) {
	var found bool
	if r.rest, found = bytes.CutPrefix(r.rest, []byte(text)); !found {
		r.fail()
	}
}

func (r *moduleReader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

// sized reads a length, and then that many bytes.
func (r *moduleReader) sized() (data []byte) {
	size := r.number()
	if size > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	data, r.rest = r.rest[:size], r.rest[size:]
	return data
}
