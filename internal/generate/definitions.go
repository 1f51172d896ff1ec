package generate

import (
	"flag"
	"fmt"
	"io"
	"os"

	"wooords/dictionary"
	"wooords/internal/generate/definitions"
	"wooords/internal/generate/definitions/wordnet"
	"wooords/internal/generate/output"
	"wooords/internal/words/definitions/bookfile"
	"wooords/puzzles"
)

// Definitions is the [Builder] of the packed definitions. It also reports how
// many goal words they cover.
func Definitions(flags *flag.FlagSet) Build {
	npm := flags.String("npm", "tools/definitions/node_modules", "read WordNet's npm packages from `DIR`")
	supplement := flags.String("supplement", "assets/definitions/supplement.txt", "read the project's own senses from `FILE`")
	out := flags.String("out", "assets/definitions/definitions.bin", "write the packed definitions to `FILE`")

	return func(report io.Writer) error {
		own, err := readSupplement(*supplement)
		if err != nil {
			return err
		}
		db, err := wordnet.Read(os.DirFS(*npm))
		if err != nil {
			return err
		}
		entries := definitions.Build(dictionary.Embedded(), db, own)
		file, err := bookfile.Pack(entries)
		if err != nil {
			return err
		}
		if err := output.Write(*out, file); err != nil {
			return err
		}

		coverage := entries.Cover(puzzles.All())
		text := fmt.Sprintf("wrote %s: %d words in %d bytes\nshipped goal words defined: %v\n", *out, len(entries), len(file), coverage)
		if len(coverage.Missing) > 0 {
			text += fmt.Sprintf("not defined: %v\n", coverage.Missing)
		}
		_, err = io.WriteString(report, text)
		return err
	}
}

func readSupplement(path string) (definitions.Supplement, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	own, err := definitions.ReadSupplement(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return own, nil
}
