// Package cache keeps a copy of the embedded dictionary in a cache folder
// and maps it. Whenever that copy cannot be had, the embedded bytes serve.
package cache

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"wooords/assets/words"
	"wooords/dictionary"
)

const (
	filePrefix = "dictionary-"
	// abandonedAfter is how old another file of ours must be to be swept. A
	// younger one may be on its way in from another copy of the game.
	abandonedAfter = time.Hour
)

// A Cache hands out the best dictionary there is so far. It is safe for
// concurrent use, and any number of processes may share a folder.
type Cache struct {
	path string // empty if there is nowhere to keep a copy
	// serving is the mapped copy, or else nil until the embedded dictionary is needed.
	serving   atomic.Pointer[dictionary.Dictionary]
	verifying sync.Mutex
}

// Open maps the copy in dir if its header and size are right. It writes
// nothing and reads no entries: call [Cache.Verify] next, as a job. With an
// empty dir, or in a browser, the cache only ever serves the embedded bytes.
func Open(dir string) *Cache {
	c := new(Cache)
	if dir == "" || runtime.GOARCH == "wasm" {
		return c
	}
	// With the checksum in the name, two releases never fight over one file.
	c.path = filepath.Join(dir, fmt.Sprintf("%s%08x.dict", filePrefix, words.Checksum()))
	if mapped, err := c.mapCopy(); err == nil {
		c.serving.Store(mapped)
	}
	return c
}

// Dictionary returns the dictionary to use now. Verify may replace it, so ask
// again rather than keep it.
func (c *Cache) Dictionary() *dictionary.Dictionary {
	d := c.serving.Load()
	if d == nil {
		d = dictionary.Embedded()
		c.serving.CompareAndSwap(nil, d) // held, or each collection would mean unpacking it again
	}
	return d
}

// Verify reads the whole copy, and replaces it if it is missing, stale or
// damaged. Afterwards Dictionary returns a sound dictionary even if there was
// an error, which says only why the embedded bytes are serving.
func (c *Cache) Verify() error {
	if c.path == "" {
		return nil
	}
	c.verifying.Lock()
	defer c.verifying.Unlock()
	defer c.sweep()

	if c.adoptCopy() == nil {
		return nil
	}
	c.serving.Store(nil)
	writeErr := c.writeCopy()
	// Even after a failure, another process may have put a copy there.
	if err := c.adoptCopy(); err != nil {
		return fmt.Errorf("cache the dictionary: %w", errors.Join(writeErr, err))
	}
	return nil
}

func (c *Cache) mapCopy() (*dictionary.Dictionary, error) {
	mapped, err := dictionary.Open(c.path)
	if err != nil {
		return nil, err
	}
	if mapped.Checksum() != words.Checksum() {
		return nil, fmt.Errorf("%s is from another release", c.path)
	}
	return mapped, nil
}

// adoptCopy switches to the copy on disk, if every byte of it is right.
func (c *Cache) adoptCopy() error {
	mapped, err := c.mapCopy()
	if err != nil {
		return err
	}
	if err := mapped.Verify(); err != nil {
		return err
	}
	c.serving.Store(mapped)
	return nil
}

// writeCopy renames a whole file into place, since writing over one that
// another process has mapped would crash that process. It does not sync: a
// copy torn by a power cut is just another damaged copy.
func (c *Cache) writeCopy() error {
	dir := filepath.Dir(c.path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(dir, filePrefix+"*.tmp")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }() // already gone, unless something failed
	_, err = temp.WriteString(words.Dictionary())
	if err := errors.Join(err, temp.Close()); err != nil {
		return err
	}
	if runtime.GOOS == "windows" {
		// Windows will not replace a mapped file, but will move it aside.
		_ = os.Rename(c.path, temp.Name()+".old")
	}
	return os.Rename(temp.Name(), c.path)
}

// sweep removes other releases' copies and what killed processes left behind.
// A file that will not go costs only disk space, so errors are ignored.
func (c *Cache) sweep() {
	dir, keep := filepath.Split(c.path)
	files, _ := os.ReadDir(filepath.Clean(dir))
	for _, file := range files {
		if file.Name() == keep || !strings.HasPrefix(file.Name(), filePrefix) {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}
