package builds

import (
	"bytes"
	"testing"

	"wooords/internal/words/file"
)

func TestTheNextDictionaryDiffersOnlyInItsVersionAndCorrections(t *testing.T) {
	kept, wrong := file.Entry(10, 0, 1, false), file.Entry(20, 0, 2, false)
	corrected, added := file.Entry(20, 1, 2, true), file.Entry(15, 2, 3, false)
	next, err := nextDictionary(file.Encode(1, []uint64{kept, wrong}), []uint64{corrected, added})
	check(t, err)
	if !bytes.Equal(next, file.Encode(2, []uint64{kept, added, corrected})) {
		t.Errorf("its header is %x and its entries %x", next[:file.HeaderSize], next[file.EntriesAt:])
	}
}
