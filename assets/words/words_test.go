package words_test

import (
	"os"
	"testing"

	"wooords/assets/words"
	"wooords/internal/words/file"
)

func TestTheProgramCarriesTheBuiltFile(t *testing.T) {
	built, err := os.ReadFile("words.dict")
	if err != nil {
		t.Fatal(err)
	}
	if words.Dictionary() != string(built) {
		t.Error("words.packed does not unpack to words.dict: run wooords-kit build-words")
	}
	if header, err := file.ParseHeader(built, int64(len(built))); err != nil || header.Checksum != words.Checksum() {
		t.Errorf("the checksum is %08x, and the file's %08x (%v)", words.Checksum(), header.Checksum, err)
	}
}
