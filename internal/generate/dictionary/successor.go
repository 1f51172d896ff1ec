package dictionary

import (
	"encoding/binary"
	"iter"
	"slices"

	"wooords/dictionary"
	"wooords/internal/words/file"
)

// CheckSuccessor reports whether a file from [Build] may replace a published
// dictionary. No word may go, since earlier versions are read from the latest
// file, or change its face value, since old and new runs share their boards.
func CheckSuccessor(published *dictionary.Dictionary, built []byte) error {
	next := map[string]int{}
	for entry := range entriesOf(built) {
		next[entry.Word().String()] = entry.Syllables()
	}
	before := map[string]int{}
	for entry := range published.All() {
		before[entry.Word().String()] = entry.Syllables()
	}
	return complain("these published words would be dropped or change their syllables", before, func(word string) bool {
		return next[word] != before[word]
	})
}

func entriesOf(built []byte) iter.Seq[dictionary.Entry] {
	return func(yield func(dictionary.Entry) bool) {
		for packed := range slices.Chunk(built[file.EntriesAt:], file.EntrySize) {
			if !yield(dictionary.Entry(binary.LittleEndian.Uint64(packed))) {
				return
			}
		}
	}
}
