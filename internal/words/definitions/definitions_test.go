package definitions_test

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"wooords/dictionary"
	"wooords/internal/words/definitions"
	"wooords/internal/words/definitions/bookfile"
)

type entries = map[dictionary.Word][]definitions.Sense

func word(t testing.TB, text string) dictionary.Word {
	t.Helper()
	w, err := dictionary.ParseWord(text)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// sample returns a few entries, padded with enough text to choose how many blocks they take.
func sample(t testing.TB, padding int) (entries, string) {
	t.Helper()
	all := entries{}
	for _, text := range []string{"bake", "baked", "care", "cared", "rose", "seed", "with"} {
		all[word(t, text)] = []definitions.Sense{
			{Stem: text[:4], Part: "verb", Text: "To " + text + strings.Repeat(".", padding)},
			{Stem: text, Part: "noun", Text: "A " + text + "."},
		}
	}
	file, err := bookfile.Pack(all)
	if err != nil {
		t.Fatal(err)
	}
	return all, string(file)
}

const twoToABlock = 50_000

func TestLookupFromManyGoroutines(t *testing.T) {
	all, file := sample(t, twoToABlock)
	book, err := definitions.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	var group sync.WaitGroup
	for w, want := range all {
		group.Go(func() {
			if got, ok := book.Lookup(w); !ok || !slices.Equal(got, want) {
				t.Errorf("Lookup(%s) = %.40v, %t", w, got, ok)
			}
		})
	}
	group.Wait()
	for _, absent := range []string{"able", "bak", "baker", "cares", "noun", "zoom"} {
		if got, ok := book.Lookup(word(t, absent)); ok {
			t.Errorf("Lookup(%s) = %.40v, want nothing", absent, got)
		}
	}
}

func TestNilBookKnowsNoWord(t *testing.T) {
	var book *definitions.Book
	if got, ok := book.Lookup(word(t, "rose")); ok || got != nil {
		t.Errorf("Lookup = %v, %t", got, ok)
	}
}

func TestOpenRefusesAFileOfTheWrongLength(t *testing.T) {
	_, file := sample(t, twoToABlock)
	for n := range len(file) {
		if _, err := definitions.Open(file[:n]); err == nil {
			t.Fatalf("opened the first %d of %d bytes", n, len(file))
		}
	}
	if _, err := definitions.Open(file + "\n"); err == nil {
		t.Error("opened a file with an extra byte")
	}
}

func TestDamageNeverGivesAWrongSense(t *testing.T) {
	all, file := sample(t, 1)
	for i := range len(file) * 8 {
		damaged := []byte(file)
		damaged[i/8] ^= 1 << (i % 8)
		book, _ := definitions.Open(string(damaged))
		for w, want := range all {
			if got, ok := book.Lookup(w); ok && !slices.Equal(got, want) {
				t.Fatalf("with bit %d flipped, Lookup(%s) = %v", i, w, got)
			}
		}
	}
}

func TestEmbeddedFollowsTheBuild(t *testing.T) {
	_, err := os.Stat("../../../assets/definitions/definitions.bin")
	built := !errors.Is(err, fs.ErrNotExist)
	if _, ok := definitions.Embedded().Lookup(word(t, "flower")); ok != built {
		t.Errorf("the file is built: %t, but FLOWER is defined: %t", built, ok)
	}
}

func TestLink(t *testing.T) {
	if got, want := definitions.Link(word(t, "Rose")), "https://en.wiktionary.org/wiki/rose#English"; got != want {
		t.Errorf("Link = %q, want %q", got, want)
	}
}

func FuzzLookup(f *testing.F) {
	for _, padding := range []int{1, twoToABlock} {
		_, file := sample(f, padding)
		f.Add(file, uint64(word(f, "rose")))
	}
	f.Add("WOOODEF1\xff\xff\xff\xff\x00\x00\x00\x00", uint64(0))
	f.Fuzz(func(t *testing.T, file string, w uint64) {
		book, err := definitions.Open(file)
		if (book == nil) == (err == nil) {
			t.Fatalf("Open = %v, %v", book, err)
		}
		senses, ok := book.Lookup(dictionary.Word(w))
		if ok != (len(senses) > 0) || slices.ContainsFunc(senses, func(s definitions.Sense) bool { return s.Text == "" }) {
			t.Fatalf("Lookup = %v, %t", senses, ok)
		}
	})
}

func BenchmarkLookup(b *testing.B) {
	book, flower := definitions.Embedded(), word(b, "flower")
	if book == nil {
		b.Skip("the definitions are not built")
	}
	for b.Loop() {
		book.Lookup(flower)
	}
}
