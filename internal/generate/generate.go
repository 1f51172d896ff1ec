// Package generate holds the builders, which make the game's data and its site.
// Each file here has one builder's flags, reading and writing. The folders below
// work out the contents. wooords-kit offers every builder as a build- command.
package generate

import (
	"flag"
	"io"
	"os"

	"wooords/internal/cli"
)

// A Builder defines its flags, and returns the build to run once they are parsed.
type Builder func(*flag.FlagSet) Build

// A Build writes some files, and reports what it wrote.
type Build func(report io.Writer) error

// Main runs a builder as a program of its own, and exits.
func Main(builder Builder, program, usage string) {
	os.Exit(cli.Status(program, os.Stderr, run(builder, program, usage, os.Args[1:], os.Stdout)))
}

func run(builder Builder, program, usage string, args []string, stdout io.Writer) error {
	flags := flag.NewFlagSet(program, flag.ContinueOnError)
	build := builder(flags)
	if err := cli.Parse(flags, usage, args, stdout); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return cli.Usagef("unexpected argument %q", flags.Arg(0))
	}
	return build(stdout)
}
