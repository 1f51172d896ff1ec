package dictionary

import (
	"encoding/binary"
	"slices"

	"wooords/dictionary"
	"wooords/internal/words/file"
)

// CheckSuccessor reports whether a file from [Build] may replace a published
// dictionary. Stored games are scored from their logs, so no word may go or
// change its face value.
func CheckSuccessor(published *dictionary.Dictionary, built []byte) error {
	next := map[string]int{}
	for packed := range slices.Chunk(built[file.EntriesAt:], file.EntrySize) {
		entry := dictionary.Entry(binary.LittleEndian.Uint64(packed))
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
