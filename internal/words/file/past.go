package file

import (
	"encoding/binary"
	"iter"
	"slices"
)

// The past is a second file, of entries as earlier versions had them. Each uses
// the spare bits of an entry: the top ones for its version, and the other to say
// that the version lacked the word.
const (
	versionShift = 53
	absentFlag   = 1 << 7
)

// A Former is an entry as an earlier version had it.
type Former struct {
	Version int
	Entry   uint64
	// Absent is set if the version lacked the word.
	Absent bool
}

// EncodePast returns the file that holds the former entries.
func EncodePast(formers []Former) []byte {
	past := make([]byte, 0, EntrySize*len(formers))
	for _, former := range formers {
		packed := uint64(former.Version)<<versionShift | former.Entry
		if former.Absent {
			packed |= absentFlag
		}
		past = binary.LittleEndian.AppendUint64(past, packed)
	}
	return past
}

// DecodePast undoes [EncodePast]. The file is only ever compiled in, so it is trusted.
func DecodePast(past []byte) iter.Seq[Former] {
	return func(yield func(Former) bool) {
		for chunk := range slices.Chunk(past, EntrySize) {
			packed := binary.LittleEndian.Uint64(chunk)
			entry := packed & (1<<versionShift - 1) &^ absentFlag
			if !yield(Former{int(packed >> versionShift), entry, packed&absentFlag != 0}) {
				return
			}
		}
	}
}
