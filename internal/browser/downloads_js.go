package browser

import (
	"context"
	"io/fs"
	"math"
	"sync"
	"testing/fstest"
	"time"

	"wooords/internal/browser/jsvalue"
	"wooords/internal/words/definitions"
)

const (
	// definitionsPatience is short because other errands queue behind a definition.
	definitionsPatience = 5 * time.Second
	musicRetry          = 30 * time.Second
	musicFile           = "music.ogg"
)

// download returns one of the site's later files. The download outlives ctx.
func download(ctx context.Context, name string) ([]byte, error) {
	array, err := jsvalue.Await(ctx, page.Call("download", name))
	if err != nil {
		return nil, err
	}
	return jsvalue.Bytes(array, math.MaxInt), nil
}

// Definitions returns a function that fetches the book when it is first wanted.
// That returns nil while the book cannot be had.
func Definitions() func() *definitions.Book {
	var mu sync.Mutex
	var book *definitions.Book
	return func() *definitions.Book {
		mu.Lock()
		defer mu.Unlock()
		if book != nil {
			return book
		}
		ctx, cancel := context.WithTimeout(context.Background(), definitionsPatience)
		defer cancel()
		if data, err := download(ctx, "definitions.bin"); err == nil {
			book, _ = definitions.Open(string(data)) // without one, the screen offers a link
		}
		return book
	}
}

// Music returns a folder that lists the music at once, and fetches it when it is opened.
func Music() fs.FS { return music{} }

type music struct{}

func (music) ReadDir(name string) ([]fs.DirEntry, error) {
	return fstest.MapFS{musicFile: {}}.ReadDir(name)
}

// Open waits for as long as the network is away, since the player asks only once.
func (music) Open(name string) (fs.File, error) {
	if name != musicFile {
		return fstest.MapFS{musicFile: {}}.Open(name)
	}
	for {
		if data, err := download(context.Background(), name); err == nil {
			return fstest.MapFS{name: {Data: data}}.Open(name)
		}
		time.Sleep(musicRetry)
	}
}
