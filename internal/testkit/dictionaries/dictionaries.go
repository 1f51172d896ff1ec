// Package dictionaries makes the dictionary of a later release, for tests.
package dictionaries

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"wooords/dictionary"
	"wooords/internal/words/file"
)

// A Change is what the next version says of a word, which may be a new one.
type Change struct {
	Word  string
	Tier  dictionary.Tier
	AddsS bool
}

// NextFile returns the file of the version after the embedded one.
func NextFile(t testing.TB, changes ...Change) []byte {
	t.Helper()
	entries := map[dictionary.Word]uint64{}
	for entry := range dictionary.Embedded().All() {
		entries[entry.Word()] = uint64(entry)
	}
	for _, change := range changes {
		word, err := dictionary.ParseWord(change.Word)
		if err != nil {
			t.Fatal(err)
		}
		syllables := max(1, dictionary.Entry(entries[word]).Syllables())
		entries[word] = file.Entry(uint64(word), uint8(change.Tier), syllables, change.AddsS)
	}
	return file.Encode(uint32(dictionary.Embedded().Version()+1), slices.Collect(maps.Values(entries)))
}

// Next opens [NextFile].
func Next(t testing.TB, changes ...Change) *dictionary.Dictionary {
	t.Helper()
	path := filepath.Join(t.TempDir(), "next.dict")
	if err := os.WriteFile(path, NextFile(t, changes...), 0o600); err != nil {
		t.Fatal(err)
	}
	next, err := dictionary.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return next
}
