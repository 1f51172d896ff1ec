package file_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"wooords/assets/words"
	"wooords/dictionary"
	"wooords/internal/words/file"
)

func FuzzPackingLosesNothing(f *testing.F) {
	f.Add("", uint8(0))
	f.Add("a aa aaaaaaaaa aaaaaaaab z zzzzzzzzy zzzzzzzzz", uint8(255))
	f.Add("word words wordy wonderful", uint8(0))
	f.Fuzz(func(t *testing.T, list string, facts uint8) {
		entries := map[dictionary.Word]uint64{}
		for spelling := range strings.FieldsSeq(list) {
			if word, err := dictionary.ParseWord(spelling); err == nil {
				entries[word] = file.Entry(uint64(word), facts&file.TierMask, int(facts>>2), facts>>7 == 1)
				facts += 37
			}
		}
		whole := file.Encode(1, slices.Collect(maps.Values(entries)))
		if !bytes.Equal(file.Unpack(string(file.Pack(whole))), whole) {
			t.Error("the file has changed")
		}
	})
}

func BenchmarkUnpack(b *testing.B) {
	whole := []byte(words.Dictionary())
	packed := string(file.Pack(whole))
	b.Run("unpack", func(b *testing.B) {
		for b.Loop() {
			file.Unpack(packed)
		}
	})
	b.Run("copy", func(b *testing.B) {
		for b.Loop() {
			_ = bytes.Clone(whole)
		}
	})
}
