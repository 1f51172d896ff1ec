package generate

import (
	"flag"
	"io"
	"maps"
	"slices"

	"wooords/dictionary"
	"wooords/internal/generate/output"
	"wooords/internal/generate/packs"
)

// Packs is the [Builder] of the levels, the dailies and Jam's racks.
func Packs(flags *flag.FlagSet) Build {
	readSources := sourceFlags(flags)
	seed := flags.Uint64("seed", packs.Seed, "shuffle with the seed `N`")
	// The default is not assets/packs, because published puzzles never change.
	dir := flags.String("out", "build/packs", "write the packs to `DIR`")

	return func(report io.Writer) error {
		sources, err := readSources()
		if err != nil {
			return err
		}
		texts, err := packs.Generate(*seed, dictionary.Embedded(), sources.Frequency)
		if err != nil {
			return err
		}
		var files []output.File
		for _, name := range slices.Sorted(maps.Keys(texts)) {
			files = append(files, output.File{Name: name, Data: texts[name]})
		}
		return output.WriteAll(*dir, files, report)
	}
}
