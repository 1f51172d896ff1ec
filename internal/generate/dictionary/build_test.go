package dictionary_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"wooords/assets/words"
	"wooords/dictionary"
	wordbuild "wooords/internal/generate/dictionary"
	"wooords/internal/testkit/wordsources"
	"wooords/internal/words/file"
)

func TestRebuildIsByteForByte(t *testing.T) {
	lists, err := wordbuild.ReadLists(os.DirFS("../../../assets/words"))
	if err != nil {
		t.Fatal(err)
	}
	built, err := wordbuild.Build(wordsources.Sources(t), lists)
	if err != nil {
		t.Fatal(err)
	}
	if string(built) != words.Dictionary() {
		t.Error("words.packed is not what its sources give: run wooords-kit build-words")
	}
}

func set(list string) wordbuild.Set {
	s := wordbuild.Set{}
	for word := range strings.FieldsSeq(list) {
		s[word] = true
	}
	return s
}

// buildSmall builds a few words, with the given text for some of the lists.
func buildSmall(text map[string]string) ([]byte, error) {
	fsys := fstest.MapFS{}
	for name := range strings.FieldsSeq(`supplement/nouns supplement/verbs supplement/others
		corrections/goal corrections/bonus corrections/hidden corrections/slurs
		corrections/innocent corrections/not-plural corrections/spelt-alike corrections/syllables`) {
		_, base, _ := strings.Cut(name, "/")
		fsys[name+".txt"] = &fstest.MapFile{Data: []byte(text[base])}
	}
	lists, err := wordbuild.ReadLists(fsys)
	if err != nil {
		return nil, err
	}
	return wordbuild.Build(&wordbuild.Sources{
		Words:     set("cat cats darn darned darns flower gray new news wick"),
		Everyday:  set("cat cats flower news wick"),
		American:  set("gray"),
		Flagged:   set(text["flagged"]),
		Frequency: map[string]int{"cats": 99, "flower": 10, "news": 99, "wick": 9},
		Syllables: map[string]int{"flower": 2, "darned": 1},
	}, lists)
}

func describe(built []byte) string {
	var all []string
	for packed := range slices.Chunk(built[file.EntriesAt:], file.EntrySize) {
		entry := dictionary.Entry(binary.LittleEndian.Uint64(packed))
		all = append(all, fmt.Sprintf("%s:%s:%d", entry.Word(), entry.Tier(), entry.Syllables()))
	}
	return strings.Join(all, " ")
}

func TestListsTakeEffect(t *testing.T) {
	for _, test := range []struct {
		lists map[string]string
		want  string
	}{
		{nil, "cats:bonus:1 darn:bonus:1 darned:bonus:1 darns:bonus:1 flower:goal:2 gray:bonus:1 news:bonus:1 wick:bonus:1"},
		{map[string]string{"goal": "\uFEFF WICK \r\n", "not-plural": "news"}, "news:goal:1 wick:goal:1"},
		{map[string]string{"goal": "gray", "spelt-alike": "gray"}, "gray:goal:1"},
		{map[string]string{"bonus": "flower", "syllables": "f-low-er"}, "flower:bonus:3"},
		{map[string]string{"hidden": "darn", "innocent": "darned"}, "darn:hidden:1 darned:bonus:1 darns:hidden:1"},
		{map[string]string{"slurs": "darn"}, "cats:bonus:1 flower"},
		{map[string]string{"nouns": "Zürb"}, "zurb:bonus:1 zurbs:bonus:1"},
		{map[string]string{"verbs": "zurt"}, "zurted:bonus:2 zurting:bonus:2 zurts"},
	} {
		built, err := buildSmall(test.lists)
		if err != nil {
			t.Fatal(err)
		}
		if got := describe(built); !strings.Contains(got, test.want) {
			t.Errorf("%v gives %s, want %s", test.lists, got, test.want)
		}
	}
}

func TestMistakesInTheListsAreNamed(t *testing.T) {
	for cause, lists := range map[string]map[string]string{
		`nouns.txt:2: "b2b" is not made of`: {"nouns": "blog\nb2b"},
		`syllables.txt:1: "flow--er"`:       {"syllables": "flow--er"},
		"verbs.txt: line 1 is not UTF-8":    {"verbs": "saut\xe9"},
		"not in the dictionary: flwoer":     {"bonus": "flwoer"},
		"also in bonus.txt":                 {"goal": "wick", "bonus": "wick"},
		"made by adding -s: cats":           {"goal": "cats"},
		"spell differently: gray":           {"goal": "gray"},
		"not in goal.txt: gray":             {"spelt-alike": "gray"},
		"slurs.txt: darn":                   {"innocent": "darn", "hidden": "darn"},
		"innocent.txt: darn":                {"flagged": "darn"},
	} {
		if _, err := buildSmall(lists); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: got %v, want an error with %q", lists, err, cause)
		}
	}
}

func TestASuccessorKeepsEveryWordAndItsValue(t *testing.T) {
	published := dictionary.Embedded()
	var entries []uint64
	for entry := range published.All() {
		entries = append(entries, uint64(entry))
	}
	first := dictionary.Entry(entries[0])
	rewritten := func(tier dictionary.Tier, syllables int) []uint64 {
		return []uint64{file.Entry(uint64(first.Word()), uint8(tier), syllables, false)}
	}
	for name, test := range map[string]struct {
		first   []uint64
		allowed bool
	}{
		"new tier":      {rewritten(dictionary.Hidden, first.Syllables()), true},
		"new syllables": {rewritten(first.Tier(), first.Syllables()+1), false},
		"dropped":       {nil, false},
	} {
		err := wordbuild.CheckSuccessor(published, file.Encode(2, append(test.first, entries[1:]...)))
		if (err == nil) != test.allowed {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestMissingSourcesSayHowToInstallThem(t *testing.T) {
	if _, err := wordbuild.ReadSources(t.TempDir(), t.TempDir()); !errors.Is(err, wordbuild.ErrNotInstalled) {
		t.Errorf("got %v", err)
	}
}
