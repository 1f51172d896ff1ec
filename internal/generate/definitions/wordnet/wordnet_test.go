package wordnet

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func modules(changes map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	put := func(name, text string) { files[name] = &fstest.MapFile{Data: []byte(text)} }
	for _, name := range fileNames {
		put(dictDir+"data."+name, "  1 The licence.\n")
		put(irregularDir+name+".exc", "")
	}
	put(dictDir+"data.noun", `01 10 n 01 archaism 0 000 | an old word
02 20 n 02 prickly_pear 0 tuna 0 001 ;u 01 n 0201 | a cactus
03 05 n 02 tuna 0 tunny 0 001 ;u 01 n 0201 | a fish
04 15 n 01 Tuna 0 000 | a town
`)
	put(dictDir+"index.sense", "prickly_pear%1:20:00:: 02 1 0\ntuna%1:20:00:: 02 1 0\ntuna%1:05:00:: 03 2 0\ntuna%1:15:00:: 04 3 7\n")
	put(irregularDir+"noun.exc", "axes ax axis\n")
	for name, text := range changes {
		put(name, text)
	}
	return files
}

func TestRead(t *testing.T) {
	db, err := Read(modules(nil))
	if err != nil {
		t.Fatal(err)
	}
	want := []Sense{{Gloss: "a town", Uses: 7, Proper: true}, {Gloss: "a fish"}, {Gloss: "a cactus", Usage: []string{"archaism"}}}
	same := func(a, b Sense) bool {
		return a.Gloss == b.Gloss && a.Uses == b.Uses && a.Proper == b.Proper && slices.Equal(a.Usage, b.Usage)
	}
	if got := db.Senses[Headword{"tuna", Noun}]; len(db.Senses) != 1 || !slices.EqualFunc(got, want, same) {
		t.Errorf("Senses = %+v, want only tuna: %+v", db.Senses, want)
	}
	if got := db.Irregular[Headword{"axes", Noun}]; !slices.Equal(got, []string{"ax", "axis"}) {
		t.Errorf("stems of axes = %v", got)
	}
}

func TestReadNamesABrokenLine(t *testing.T) {
	for _, c := range []struct{ file, line string }{
		{dictDir + "data.verb", "01 10 v 01 run 0 000"},
		{dictDir + "data.verb", "01 10 v 09 run 0 000 | too few words"},
		{dictDir + "data.verb", "01 10 v 01 run 0 002 @ 01 v 0000 | too few pointers"},
		{dictDir + "data.verb", "01 10 v 01 run 0 001 ;u 01 n 0501 | a label on no word"},
		{dictDir + "index.sense", "tuna%1:20:00:: 99 1 0"},
		{irregularDir + "verb.exc", "ran"},
	} {
		_, err := Read(modules(map[string]string{c.file: c.line}))
		if err == nil || !strings.Contains(err.Error(), c.file+": line 1") {
			t.Errorf("%q: %v, want an error that names the file and line", c.line, err)
		}
	}
}

func TestReadSaysHowToInstall(t *testing.T) {
	if _, err := Read(fstest.MapFS{}); !errors.Is(err, ErrNotInstalled) {
		t.Errorf("Read: %v, want %v", err, ErrNotInstalled)
	}
}
