//go:build !wasm

package cache

import (
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"
	"weak"

	"wooords/assets/words"
	"wooords/dictionary"
	"wooords/internal/words/file"
)

func tempDir(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	t.Cleanup(runtime.GC) // Windows cannot remove a file until it is unmapped
	return dir
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func isMapped(c *Cache) bool { return c.Dictionary() != dictionary.Embedded() }

func wantSoundCopy(t *testing.T, c *Cache) {
	t.Helper()
	if err := c.Verify(); err != nil {
		t.Error(err)
	}
	if content, err := os.ReadFile(c.path); string(content) != words.Dictionary() {
		t.Errorf("the copy differs from the embedded dictionary (%v)", err)
	}
	if err := c.Dictionary().Verify(); err != nil || !isMapped(c) {
		t.Errorf("mapped: %t, verified: %v", isMapped(c), err)
	}
}

func TestTheCopyIsWrittenOnce(t *testing.T) {
	dir := filepath.Join(tempDir(t), "new", "folder")
	first := Open(dir)
	if _, err := os.Stat(dir); err == nil || isMapped(first) {
		t.Error("Open did the work of Verify")
	}
	wantSoundCopy(t, first)
	before, _ := os.Stat(first.path)

	second := Open(dir)
	if !isMapped(second) {
		t.Error("the second launch does not map the copy")
	}
	wantSoundCopy(t, second)
	if after, _ := os.Stat(first.path); !os.SameFile(before, after) {
		t.Error("a sound copy was written again")
	}
}

func TestABadCopyIsReplaced(t *testing.T) {
	good := words.Dictionary()
	for name, content := range map[string]string{
		"empty":   "",
		"torn":    good[:len(good)/2],
		"zeroed":  good[:file.EntriesAt] + string(make([]byte, len(good)-file.EntriesAt)),
		"one bit": good[:len(good)-1] + "\x01",
		"stale":   string(file.Encode(0, nil)),
	} {
		t.Run(name, func(t *testing.T) {
			dir := tempDir(t)
			write(t, Open(dir).path, content)
			c := Open(dir)
			early := c.Dictionary()
			wantSoundCopy(t, c)

			// Whoever still holds the bad copy must be able to go on using it.
			rack, _ := dictionary.ParseWord("wonderful")
			if got, most := len(early.Solve(rack, 'w')), len(c.Dictionary().Solve(rack, 'w')); got > most {
				t.Errorf("the bad copy gave %d answers of %d", got, most)
			}
		})
	}
}

func TestTheEmbeddedBytesServeWhenNothingCanBeWritten(t *testing.T) {
	notAFolder := filepath.Join(tempDir(t), "file")
	write(t, notAFolder, "")
	if c := Open(notAFolder); c.Verify() == nil || isMapped(c) {
		t.Error("a cache under a file reports no error, or claims a copy")
	}
	if c := Open(""); c.Verify() != nil || isMapped(c) {
		t.Error("a cache with no folder reports an error, or claims a copy")
	}
}

func TestRacingGamesAllGetASoundCopy(t *testing.T) {
	dir := tempDir(t)
	var games sync.WaitGroup
	for range 8 {
		games.Go(func() { wantSoundCopy(t, Open(dir)) })
	}
	games.Wait()
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the folder holds %v, want one copy", files)
	}
}

func TestOnlyOurAbandonedFilesAreSwept(t *testing.T) {
	dir := tempDir(t)
	files := []struct {
		name string
		age  time.Duration
		kept bool
	}{
		{"dictionary-00000000.dict", 48 * time.Hour, false},
		{"dictionary-1.tmp", 48 * time.Hour, false},
		{"dictionary-2.tmp", time.Second, true},
		{"notes.txt", 48 * time.Hour, true},
	}
	for _, file := range files {
		path, then := filepath.Join(dir, file.name), time.Now().Add(-file.age)
		write(t, path, "")
		if err := os.Chtimes(path, then, then); err != nil {
			t.Fatal(err)
		}
	}
	wantSoundCopy(t, Open(dir))
	for _, file := range files {
		if _, err := os.Stat(filepath.Join(dir, file.name)); (err == nil) != file.kept {
			t.Errorf("%s: kept is %t, want %t", file.name, err == nil, file.kept)
		}
	}
}

func TestTheEmbeddedDictionaryLeavesMemoryOnceACopyIsMapped(t *testing.T) {
	c := Open(tempDir(t))
	first := weak.Make(c.Dictionary())
	if err := c.Verify(); err != nil {
		t.Fatal(err)
	}
	runtime.GC()
	if first.Value() != nil {
		t.Error("it is still held")
	}
	runtime.KeepAlive(c)
}

func TestTheEmbeddedDictionaryStaysInMemoryWhileItServes(t *testing.T) {
	c := Open("")
	first := weak.Make(c.Dictionary())
	runtime.GC()
	if first.Value() != c.Dictionary() {
		t.Error("it was unpacked again")
	}
}
