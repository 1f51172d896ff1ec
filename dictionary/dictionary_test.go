package dictionary_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"wooords/assets/words"
	"wooords/dictionary"
	"wooords/internal/words/file"
)

func writeFile(tb testing.TB, content string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "words.dict")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(runtime.GC) // Windows cannot remove a file until it is unmapped
	return path
}

func open(tb testing.TB, path string) *dictionary.Dictionary {
	tb.Helper()
	d, err := dictionary.Open(path)
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

func bothWays(t *testing.T, test func(*testing.T, *dictionary.Dictionary)) {
	t.Run("embedded", func(t *testing.T) { test(t, dictionary.Embedded()) })
	t.Run("mapped", func(t *testing.T) { test(t, open(t, writeFile(t, words.Dictionary()))) })
}

func TestLookupFindsEveryEntryAndNothingElse(t *testing.T) {
	bothWays(t, func(t *testing.T, d *dictionary.Dictionary) {
		if err := d.Verify(); err != nil {
			t.Fatal(err)
		}
		all := map[dictionary.Word]dictionary.Entry{}
		for entry := range d.All() {
			all[entry.Word()] = entry
		}
		queries := []dictionary.Word{0, word(t, "a"), word(t, "zzzzzzzzz"), ^dictionary.Word(0)}
		for w := range all {
			queries = append(queries, w, w.Append('e'))
		}
		for _, w := range queries {
			want, wantOK := all[w]
			if got, ok := d.Lookup(w); got != want || ok != wantOK {
				t.Fatalf("Lookup(%s) = %x, %t, want %x, %t", w, got, ok, want, wantOK)
			}
		}
	})
}

func TestLookupDoesNotAllocate(t *testing.T) {
	bothWays(t, func(t *testing.T, d *dictionary.Dictionary) {
		flower := word(t, "flower")
		if n := testing.AllocsPerRun(100, func() { d.Lookup(flower) }); n != 0 {
			t.Errorf("a look-up allocates %v times", n)
		}
	})
}

func TestOpenTakesLittleHeap(t *testing.T) {
	path := writeFile(t, words.Dictionary())
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	open(t, path)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used >= 64<<10 {
		t.Errorf("Open allocated %d bytes, want under 64 KB", used)
	}
}

func TestSolveAgreesWithAFullScan(t *testing.T) {
	d := dictionary.Embedded()
	random := rand.New(rand.NewPCG(2, 2))
	for range 15 {
		rack := randomLetters(random, "aaeeiioubcdglmnprrsstty", 9)
		var want []dictionary.Entry
		for entry := range d.All() {
			if s := entry.Word().String(); strings.Contains(s, rack[:1]) && canSpell(rack, s) {
				want = append(want, entry)
			}
		}
		if got := d.Solve(word(t, rack), rack[0]); !slices.Equal(got, want) {
			t.Errorf("%s/%c has %d answers, want %d", rack, rack[0], len(got), len(want))
		}
	}
}

func TestOpenRefusesAWrongHeaderOrSize(t *testing.T) {
	good := words.Dictionary()
	for name, test := range map[string]struct{ content, cause string }{
		"empty":        {"", "not a Wooords dictionary"},
		"another file": {strings.Repeat("word\n", 1000), "not a Wooords dictionary"},
		"cut short":    {good[:len(good)-8], "its header says"},
		"too long":     {good + "x", "its header says"},
	} {
		if _, err := dictionary.Open(writeFile(t, test.content)); err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("%s: got %v, want an error with %q", name, err, test.cause)
		}
	}
}

func TestVerifyFindsWhatOpenDoesNotRead(t *testing.T) {
	for _, at := range []int{8, 12, file.IndexAt, file.EntriesAt, len(words.Dictionary()) - 1} {
		damaged := []byte(words.Dictionary())
		damaged[at] ^= 1
		if open(t, writeFile(t, string(damaged))).Verify() == nil {
			t.Errorf("Verify missed a flipped bit in byte %d", at)
		}
	}
}

// FuzzDamagedFile overwrites part of a small dictionary. Whatever opens must
// give only answers that the rules can score.
func FuzzDamagedFile(f *testing.F) {
	rack := word(f, "wonderful")
	var entries []uint64
	for _, entry := range dictionary.Embedded().Solve(rack, 'w') {
		entries = append(entries, uint64(entry))
	}
	good := file.Encode(1, entries)
	f.Add(uint(0), []byte{})
	f.Add(uint(file.IndexAt), slices.Repeat([]byte{0, 0, 0, 0, 0xff, 0xff, 0xff, 0xff}, file.Prefixes/2))
	f.Add(uint(file.EntriesAt), []byte{0xff})
	f.Add(uint(file.EntriesAt), slices.Repeat([]byte{0xff}, 400))
	f.Add(uint(file.EntriesAt+6), []byte{0xff, 0xff})
	f.Fuzz(func(t *testing.T, at uint, damage []byte) {
		file := slices.Clone(good)
		copy(file[at%uint(len(file)):], damage)
		d, err := dictionary.Open(writeFile(t, string(file)))
		if err != nil {
			return
		}
		if intact := slices.Equal(file, good); intact != (d.Verify() == nil) {
			t.Errorf("Verify() = %v on a file that is intact: %t", d.Verify(), intact)
		}
		for _, entry := range d.Solve(rack, 'w') {
			s := entry.Word().String()
			if !canSpell("wonderful", s) || entry.Tier() > dictionary.Hidden || word(t, s) != entry.Word() {
				t.Errorf("Solve gave %q (%x), of tier %s", s, uint64(entry), entry.Tier())
			}
			if got, ok := d.Lookup(entry.Word()); ok && got.Word() != entry.Word() {
				t.Errorf("Lookup(%s) gave %s", s, got.Word())
			}
		}
	})
}
