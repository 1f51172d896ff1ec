// Package wordsources gives the packaged word lists to the tests of the
// packages directly under internal/.
package wordsources

import (
	"errors"
	"os"
	"sync"
	"testing"

	"wooords/internal/generate/dictionary"
)

// Sources returns the lists, which the caller must not change. If they are not
// installed it skips the test, or fails it when CI is true.
func Sources(t *testing.T) *dictionary.Sources {
	t.Helper()
	sources, err := read()
	if errors.Is(err, dictionary.ErrNotInstalled) && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

var read = sync.OnceValues(func() (*dictionary.Sources, error) {
	return dictionary.ReadSources(dictionary.ScowlDir, "../../../tools/words/node_modules")
})
