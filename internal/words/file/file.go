// Package file defines the layout of the dictionary file, for its reader
// and its builder.
package file

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
)

// An entry is, from the top: 11 spare bits, the word in 45, one spare bit,
// the tier in 2, the -s flag in 1 and the syllable count in 4. The word comes
// first so that entries sort as words do.
const (
	EntrySize    = 8
	WordShift    = 8
	TierShift    = 5
	TierMask     = 3
	AddsSFlag    = 1 << 4
	SyllableMask = 15
)

// A prefix is the top 15 bits of a word: its first three letters.
const (
	PrefixShift = 30
	Prefixes    = 1 << 15
)

// Offsets in the file. Every number is little-endian.
const (
	magic      = "WOOORDS1"
	checksumAt = 8
	versionAt  = 12
	countAt    = 16

	// HeaderSize is all that opening a file needs to read.
	HeaderSize = 20
	// SummedFrom is the offset of the first byte that the checksum covers.
	SummedFrom = versionAt

	// The index gives, for each prefix, the number of entries before it. One
	// more slot closes the last prefix, and aligns the entries.
	IndexAt   = HeaderSize
	SlotSize  = 4
	EntriesAt = IndexAt + SlotSize*(Prefixes+1)
)

// Header describes the rest of the file.
type Header struct {
	Checksum uint32 // CRC-32 (IEEE)
	Version  uint32
	Count    uint32 // of entries
}

// ParseHeader parses the first HeaderSize bytes of a file of the given size.
func ParseHeader(head []byte, fileSize int64) (Header, error) {
	if len(head) < HeaderSize || !bytes.HasPrefix(head, []byte(magic)) {
		return Header{}, errors.New("not a Wooords dictionary")
	}
	h := Header{
		Checksum: binary.LittleEndian.Uint32(head[checksumAt:]),
		Version:  binary.LittleEndian.Uint32(head[versionAt:]),
		Count:    binary.LittleEndian.Uint32(head[countAt:]),
	}
	if want := EntriesAt + EntrySize*int64(h.Count); fileSize != want {
		return Header{}, fmt.Errorf("the file has %d bytes, but its header says %d", fileSize, want)
	}
	return h, nil
}

// Entry packs a word and what is known about it.
func Entry(word uint64, tier uint8, syllables int, addsS bool) uint64 {
	entry := word<<WordShift | uint64(tier)<<TierShift | uint64(syllables)&SyllableMask
	if addsS {
		entry |= AddsSFlag
	}
	return entry
}

// Encode returns the file that holds the entries, which may be in any order.
func Encode(version uint32, entries []uint64) []byte {
	entries = slices.Sorted(slices.Values(entries))
	file := make([]byte, EntriesAt, EntriesAt+EntrySize*len(entries))
	copy(file, magic)
	binary.LittleEndian.PutUint32(file[versionAt:], version)
	binary.LittleEndian.PutUint32(file[countAt:], uint32(len(entries)))
	for _, entry := range entries {
		file = binary.LittleEndian.AppendUint64(file, entry)
	}
	writeIndex(file)
	binary.LittleEndian.PutUint32(file[checksumAt:], crc32.ChecksumIEEE(file[SummedFrom:]))
	return file
}

// writeIndex fills in the index of a file whose entries are in place.
func writeIndex(file []byte) {
	at := EntriesAt
	for prefix := range uint64(Prefixes + 1) {
		for at < len(file) && binary.LittleEndian.Uint64(file[at:])>>(PrefixShift+WordShift) < prefix {
			at += EntrySize
		}
		binary.LittleEndian.PutUint32(file[IndexAt+SlotSize*prefix:], uint32((at-EntriesAt)/EntrySize))
	}
}
