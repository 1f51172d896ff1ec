package builds

import (
	"testing"

	"wooords/dictionary"
	wordbuild "wooords/internal/generate/dictionary"
	"wooords/internal/testkit/dictionaries"
	"wooords/internal/words/file"
)

// WithNextDictionary returns a later release whose dictionary is today's, one
// version on and with some changes.
func WithNextDictionary(t testing.TB, changes ...dictionaries.Change) Build {
	t.Helper()
	next := dictionaries.NextFile(t, changes...)
	past, err := wordbuild.Past(dictionary.Embedded(), next)
	check(t, err)
	return later(t, map[string]string{"assets/words/words.packed": string(file.Pack(next)), "assets/words/past.bin": string(past)})
}
