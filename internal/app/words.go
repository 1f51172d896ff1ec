package app

import (
	"log/slog"

	"wooords/internal/words/cache"
	"wooords/ui"
)

// MapDictionary has the game use a memory-mapped copy of the dictionary, kept in
// a cache folder, and starts the job that verifies it.
func MapDictionary(config *ui.Config, cacheDir string) {
	words := cache.Open(cacheDir)
	config.Dictionary = words.Dictionary
	config.Jobs.NewLane().Go(func() func() {
		if err := words.Verify(); err != nil {
			slog.Debug("using the embedded dictionary", "because", err)
		}
		return nil
	})
}
