package bookfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"wooords/dictionary"
)

var rose, _ = dictionary.ParseWord("rose")

func TestPackRefusesTextThatItCannotHold(t *testing.T) {
	for _, text := range []string{"", "two\tfields", "two\nlines", "café", strings.Repeat("a", maxBlockSize)} {
		_, err := Pack(map[dictionary.Word][]Sense{rose: {{"rose", "noun", text}}})
		if err == nil || !strings.Contains(err.Error(), "define rose") {
			t.Errorf("Pack(%.20q): %v, want an error that names the word", text, err)
		}
	}
}

// forge returns a reader of any block, under checksums that are right.
func forge(t *testing.T, block string) *Reader {
	t.Helper()
	var packed bytes.Buffer
	if err := compress(&packed, []byte(block)); err != nil {
		t.Fatal(err)
	}
	le := binary.LittleEndian
	index := le.AppendUint32(le.AppendUint64(nil, uint64(rose)), uint32(packed.Len()))
	file := slices.Concat(le.AppendUint32(le.AppendUint32([]byte(magic), 1), crc32.ChecksumIEEE(index)), index, packed.Bytes())
	r, err := NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestOversizedBlockIsRefused(t *testing.T) {
	r := forge(t, "rose\trose\tnoun\tA flower.\n"+strings.Repeat("\n", 10*maxBlockSize))
	if _, err := r.Senses(rose); !errors.Is(err, errDamaged) {
		t.Errorf("Senses: %v, want %v", err, errDamaged)
	}
}

func TestARepeatedSenseIsWrittenOnce(t *testing.T) {
	roses, _ := dictionary.ParseWord("roses")
	flower, colour, wine := Sense{"rose", "noun", "A flower."}, Sense{"rose", "noun", "A colour."}, Sense{"rose", "noun", "2"}
	entries := map[dictionary.Word][]Sense{rose: {flower, colour}, roses: {colour, wine, flower, wine}}
	blocks, err := split(entries)
	if err != nil {
		t.Fatal(err)
	}
	lines := string(blocks[0].lines)
	if strings.Count(lines, "noun") != 3 {
		t.Errorf("three senses are written as %q", lines)
	}
	for word, want := range entries {
		if got, err := forge(t, lines).Senses(word); !slices.Equal(got, want) {
			t.Errorf("%s has %v (%v), want %v", word, got, err, want)
		}
	}
}

func TestARepeatOfNothingIsRefused(t *testing.T) {
	for _, back := range []string{"0", "2", "-1", "one", ""} {
		if _, err := forge(t, "rise\trise\tverb\tGo up.\nrose\t\t\t"+back).Senses(rose); !errors.Is(err, errDamaged) {
			t.Errorf("%q back: %v, want %v", back, err, errDamaged)
		}
	}
}

func FuzzBlock(f *testing.F) {
	for _, block := range []string{"rose\trose\tnoun\tA flower.\n", "rose\trose\tnoun\n", "rose\t\t\t", "rose\ta\tb\t\xff", "rise\ta\tb\tc\nrose\t\t\t1"} {
		f.Add(block)
	}
	f.Fuzz(func(t *testing.T, block string) {
		senses, _ := forge(t, block).Senses(rose)
		if _, err := Pack(map[dictionary.Word][]Sense{rose: senses}); err != nil && len(block) < maxBlockSize {
			t.Errorf("read senses that cannot be written: %v", err)
		}
	})
}
