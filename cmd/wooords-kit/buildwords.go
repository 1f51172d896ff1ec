package main

import (
	"fmt"
	"os"
	"path/filepath"

	"wooords/dictionary"
	wordbuild "wooords/internal/generate/dictionary"
)

func buildWords(c *call) error {
	readSources := sourceFlags(c)
	dir := c.flags.String("words", "assets/words", "read the project's lists from `DIR`, and write words.dict there")
	fresh := c.flags.Bool("fresh", false, "allow published words to be dropped or to change in value")
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	lists, err := wordbuild.ReadLists(os.DirFS(*dir))
	if err != nil {
		return fmt.Errorf("read the lists in %s: %w", *dir, err)
	}
	sources, err := readSources()
	if err != nil {
		return err
	}
	file, err := wordbuild.Build(sources, lists)
	if err != nil {
		return err
	}
	if !*fresh {
		if err := wordbuild.CheckSuccessor(dictionary.Embedded(), file); err != nil {
			return err
		}
	}
	path := filepath.Join(*dir, "words.dict")
	if err := os.WriteFile(path, file, 0o644); err != nil {
		return err
	}
	c.printf("wrote %s\n", path)
	return nil
}

// sourceFlags defines the flags that say where the packaged word lists are,
// and returns a function that reads them.
func sourceFlags(c *call) func() (*wordbuild.Sources, error) {
	scowl := c.flags.String("scowl", wordbuild.ScowlDir, "read SCOWL from `DIR`")
	npm := c.flags.String("npm", "tools/words/node_modules", "read the npm packages from `DIR`")
	return func() (*wordbuild.Sources, error) { return wordbuild.ReadSources(*scowl, *npm) }
}
