// Command web builds the game's site.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"

	"wooords/internal/cli"
	"wooords/internal/generate/site"
	"wooords/net/client"
)

const usage = `Usage: go run ./tools/web [options]

Compiles the game for the browser, and writes it out as a static site. Run it at
the top of the checkout, once the definitions are built: make web does both.`

func main() {
	os.Exit(cli.Status("web", os.Stderr, run(os.Args[1:], os.Stdout)))
}

func run(args []string, stdout io.Writer) error {
	var settings site.Settings
	flags := flag.NewFlagSet("web", flag.ContinueOnError)
	out := flags.String("out", "build/web", "write the site to `DIR`")
	level := flags.Int("brotli", 9, "compress at this `LEVEL`, from 0 to 11")
	flags.StringVar(&settings.Version, "release", "", "call the game's version `NAME`")
	flags.StringVar(&settings.MaskedKey, "masked-key", "", "sign requests with this `KEY`, from wooords-kit mask-key")
	flags.Func("server", "use the server at `URL` when the site's host is not one", func(address string) (err error) {
		settings.Server, err = client.ParseAddress(address)
		return err
	})
	switch err := cli.Parse(flags, usage, args, stdout); {
	case err != nil:
		return err
	case flags.NArg() > 0:
		return cli.Usagef("unexpected argument %q", flags.Arg(0))
	case *level < brotli.BestSpeed || *level > brotli.BestCompression:
		return cli.Usagef("--brotli: want a level from 0 to 11")
	}

	sources, err := site.Gather(context.Background(), ".", settings)
	if err != nil {
		return err
	}
	files, err := site.Assemble(sources)
	if err != nil {
		return err
	}
	if err := errors.Join(files.AddGzip(), files.AddBrotli(*level)); err != nil {
		return err
	}
	if err := files.Write(*out); err != nil {
		return err
	}
	report := "wrote " + *out + "\n"
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasPrefix(path.Base(name), "game.wasm") {
			report += fmt.Sprintf("  %-13s %5.2f MB\n", path.Base(name), float64(len(files[name]))/1e6)
		}
	}
	_, err = io.WriteString(stdout, report)
	return err
}
