// Command definitions builds the packed file of definitions.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"wooords/dictionary"
	"wooords/internal/cli"
	"wooords/internal/generate/definitions"
	"wooords/internal/generate/definitions/wordnet"
	"wooords/internal/words/definitions/bookfile"
	"wooords/puzzles"
)

const usage = `Usage: go run ./tools/definitions [options]

Builds the definitions from WordNet and the supplement, and reports how many
goal words they cover. Run tools/definitions/install.sh first.`

func main() {
	os.Exit(cli.Status("definitions", os.Stderr, run(os.Args[1:], os.Stdout)))
}

func run(args []string, stdout io.Writer) error {
	flags := flag.NewFlagSet("definitions", flag.ContinueOnError)
	npm := flags.String("npm", "tools/definitions/node_modules", "read WordNet's npm packages from `DIR`")
	supplement := flags.String("supplement", "assets/definitions/supplement.txt", "read the project's own senses from `FILE`")
	out := flags.String("out", "assets/definitions/definitions.bin", "write the packed definitions to `FILE`")
	if err := cli.Parse(flags, usage, args, stdout); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return cli.Usagef("unexpected argument %q", flags.Arg(0))
	}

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
	if err := replaceFile(*out, file); err != nil {
		return err
	}

	coverage := entries.Cover(puzzles.All())
	report := fmt.Sprintf("wrote %s: %d words in %d bytes\nshipped goal words defined: %v\n", *out, len(entries), len(file), coverage)
	if len(coverage.Missing) > 0 {
		report += fmt.Sprintf("not defined: %v\n", coverage.Missing)
	}
	_, err = io.WriteString(stdout, report)
	return err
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

// replaceFile never leaves half a file, which make would take for a whole one.
func replaceFile(path string, data []byte) error {
	draft := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".tmp")
	if err := os.WriteFile(draft, data, 0o644); err != nil {
		return err
	}
	return os.Rename(draft, path)
}
