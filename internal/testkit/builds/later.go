package builds

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/natefinch/atomic"
)

// later returns today's source with some files replaced, by path from the root.
// They reach the compiler as an overlay, so the working tree is left alone.
func later(t testing.TB, replacements map[string]string) Build {
	t.Helper()
	// Maps print in order, so the same changes get the same name.
	b := newBuild(t, fmt.Sprintf("later-%08x", crc32.ChecksumIEEE(fmt.Append(nil, replacements))))
	overlay := filepath.Join(b.folder, "overlay.json")
	check(t, makeOnce(overlay, func() error { return b.writeOverlay(overlay, replacements) }))
	b.flags = []string{"-overlay", overlay}
	return b
}

func (b Build) writeOverlay(path string, replacements map[string]string) error {
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for name, contents := range replacements {
		replacement := filepath.Join(b.folder, url.PathEscape(name)+".overlay")
		if err := atomic.WriteFile(replacement, strings.NewReader(contents)); err != nil {
			return err
		}
		overlay.Replace[filepath.Join(b.Source, name)] = replacement
	}
	encoded, err := json.Marshal(overlay)
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(encoded))
}
