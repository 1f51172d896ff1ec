package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"wooords/dictionary"
	"wooords/internal/generate/packs"
)

func buildPacks(c *call) error {
	readSources := sourceFlags(c)
	seed := c.flags.Uint64("seed", packs.Seed, "shuffle with the seed `N`")
	// The default is not assets/packs, because published puzzles never change.
	dir := c.flags.String("out", "build/packs", "write the packs to `DIR`")
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	sources, err := readSources()
	if err != nil {
		return err
	}
	files, err := packs.Generate(*seed, dictionary.Embedded(), sources.Frequency)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(*dir, 0o755); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(*dir, name)
		if err := os.WriteFile(path, files[name], 0o644); err != nil {
			return err
		}
		c.printf("wrote %s\n", path)
	}
	return nil
}
