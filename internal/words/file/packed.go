package file

import (
	"encoding/binary"
	"slices"
)

// A program carries the file packed into a third of its size. The header stays
// as it is, the index is left out, and each entry says only how it differs from
// the one before:
//
//	one byte       how many letters the two words share, times 26, plus the next letter from 0
//	0 to 8 bytes   the letters after that, from 1
//	one byte       the entry's lowest, with its spare bit set to mark the end
const (
	alphabet = 26
	endMark  = 1 << 7

	mostLetters = 9
	letterBits  = 5
)

// letterShift returns where in an entry the letter at a place lies.
func letterShift(place uint) uint { return WordShift + letterBits*(mostLetters-1-place) }

func letterAt(entry uint64, place uint) byte {
	return byte(entry>>letterShift(place)) % (1 << letterBits)
}

// Pack returns the packed form of a file from [Encode], in which no word may come twice.
func Pack(file []byte) []byte {
	packed := slices.Clone(file[:HeaderSize])
	var before uint64
	for chunk := range slices.Chunk(file[EntriesAt:], EntrySize) {
		entry := binary.LittleEndian.Uint64(chunk)
		var place uint
		for letterAt(entry, place) == letterAt(before, place) {
			place++
		}
		packed = append(packed, byte(place)*alphabet+letterAt(entry, place)-1)
		for place++; place < mostLetters && letterAt(entry, place) != 0; place++ {
			packed = append(packed, letterAt(entry, place))
		}
		packed, before = append(packed, byte(entry)|endMark), entry
	}
	return packed
}

// PackedChecksum returns the checksum of the file that [Unpack] would give.
func PackedChecksum(packed string) uint32 {
	return binary.LittleEndian.Uint32([]byte(packed[checksumAt:versionAt]))
}

// Unpack undoes [Pack]. The packed form is only ever compiled in, so it is trusted.
func Unpack(packed string) []byte {
	count := int(binary.LittleEndian.Uint32([]byte(packed[countAt:HeaderSize])))
	file := make([]byte, EntriesAt+EntrySize*count)
	at := copy(file, packed[:HeaderSize])
	var entry uint64
	for i := range count {
		shift, letter := letterShift(uint(packed[at]/alphabet)), packed[at]%alphabet+1
		entry = entry>>(shift+letterBits)<<(shift+letterBits) | uint64(letter)<<shift
		for at++; packed[at] < endMark; at++ {
			shift -= letterBits
			entry |= uint64(packed[at]) << shift
		}
		binary.LittleEndian.PutUint64(file[EntriesAt+EntrySize*i:], entry|uint64(packed[at]-endMark))
		at++
	}
	writeIndex(file)
	return file
}
