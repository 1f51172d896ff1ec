package builds

import (
	"encoding/binary"
	"maps"
	"slices"
	"testing"

	"wooords/assets/words"
	"wooords/internal/words/file"
)

// WithNextDictionary returns a later release whose dictionary is today's, one
// version on. Each correction, made by [file.Entry], replaces or adds its word.
func WithNextDictionary(t testing.TB, corrections ...uint64) Build {
	t.Helper()
	next, err := nextDictionary([]byte(words.Dictionary()), corrections)
	check(t, err)
	return later(t, map[string]string{"assets/words/words.dict": string(next)})
}

func nextDictionary(current []byte, corrections []uint64) ([]byte, error) {
	header, err := file.ParseHeader(current, int64(len(current)))
	if err != nil {
		return nil, err
	}
	byWord := make(map[uint64]uint64, header.Count)
	for encoded := range slices.Chunk(current[file.EntriesAt:], file.EntrySize) {
		entry := binary.LittleEndian.Uint64(encoded)
		byWord[entry>>file.WordShift] = entry
	}
	for _, entry := range corrections {
		byWord[entry>>file.WordShift] = entry
	}
	return file.Encode(header.Version+1, slices.Collect(maps.Values(byWord))), nil
}
