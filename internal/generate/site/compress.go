package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"

	"wooords/internal/site"
)

// compressible are the endings of the files that are not packed already.
var compressible = []string{".css", ".js", ".wasm"}

// AddGzip puts a .gz beside each static file that gains by it.
func (f Files) AddGzip() error {
	return f.addCompressed(".gz", func(w io.Writer) (io.WriteCloser, error) {
		return gzip.NewWriterLevel(w, gzip.BestCompression)
	})
}

// AddBrotli does the same with .br, at a level from 0 to 11.
func (f Files) AddBrotli(level int) error {
	const largestWindow = 24
	return f.addCompressed(".br", func(w io.Writer) (io.WriteCloser, error) {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: level, LGWin: largestWindow}), nil
	})
}

func (f Files) addCompressed(ending string, newWriter func(io.Writer) (io.WriteCloser, error)) error {
	for name, data := range maps.Clone(f) {
		if !strings.HasPrefix(name, site.Static+"/") || !slices.Contains(compressible, path.Ext(name)) {
			continue
		}
		var packed bytes.Buffer
		w, err := newWriter(&packed)
		if err != nil {
			return err
		}
		_, err = w.Write(data)
		if err := errors.Join(err, w.Close()); err != nil {
			return err
		}
		f[name+ending] = packed.Bytes()
	}
	return nil
}
