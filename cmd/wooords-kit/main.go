// Wooords-kit looks inside the game's data and builds it. It needs no display.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"wooords/internal/cli"
	"wooords/internal/generate"
)

const program = "wooords-kit"

// A command is one thing that the kit does.
type command struct {
	name     string
	operands string // as the help shows them
	summary  string
	run      func(*call) error
}

var commands = []command{
	{"check", "[FILE]", "Print the tier of each word of FILE or standard input", check},
	{"define", "[FILE]", "Print each sense of each word of FILE or standard input", define},
	{"solve", "LETTERS KEY", "Print every answer with its tier and face value", solve},
	{"puzzles", "", "Print every shipped puzzle as a line of JSON", listPuzzles},
	{"twists", "", "Print every twist as a line of JSON", listTwists},
	{"save", "DIR", "Print everything in a data folder's save as JSON", printSave},
	{"audio", "VERB IN OUT", "Convert a sound: audio encode to AIFF-C IMA4, audio decode to WAV", convertAudio},
	{"board", "ID", "Print a leaderboard's top entries: rank, name and score", printBoard},
	{"room", "VERB ARGUMENT", "Make a room or look at one: room new race|team, room show ID", useRoom},
	{"load", "", "Measure a server under load; it is left with many made-up players", generateLoad},
	{"mask-key", "", "Mask the client key on standard input, for building into a program", maskKey},
	{"build-words", "", "Build the dictionary from its sources", building(generate.Words)},
	{"build-packs", "", "Generate levels, dailies and Jam racks", building(generate.Packs)},
	{"build-twists", "", "Generate the twists", building(generate.Twists)},
	{"build-rooms", "", "Choose the racks that a server deals to rooms", building(generate.Rooms)},
	{"build-sounds", "", "Synthesise the effects and the music", building(generate.Sounds)},
	{"build-definitions", "", "Build the definitions from WordNet and the supplement", building(generate.Definitions)},
	{"build-site", "", "Compile the browser game into a static site, at the top of a checkout", building(generate.Site)},
}

func main() {
	os.Exit(cli.Status(program, os.Stderr, run(os.Args[1:], os.Stdin, os.Stdout)))
}

func run(args []string, stdin io.Reader, stdout io.Writer) error {
	flags := flag.NewFlagSet(program, flag.ContinueOnError)
	if err := cli.Parse(flags, usage(), args, stdout); err != nil {
		return err
	}
	if flags.NArg() == 0 {
		return cli.Usagef("name a command")
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == flags.Arg(0) })
	if i < 0 {
		return cli.Usagef("there is no command %q", flags.Arg(0))
	}
	c := &call{
		command: commands[i],
		flags:   flag.NewFlagSet(program, flag.ContinueOnError),
		args:    flags.Args()[1:],
		stdin:   stdin,
		stdout:  bufio.NewWriter(stdout),
	}
	err := c.run(c)
	if err := c.stdout.Flush(); err != nil {
		return err
	}
	return err
}

func usage() string {
	text := "Usage: " + program + " COMMAND [ARGUMENTS]\n\nCommands:\n"
	for _, c := range commands {
		text += fmt.Sprintf("  %-18s %s\n", c.synopsis(), c.summary)
	}
	return text
}

func (c command) synopsis() string {
	return strings.TrimSpace(c.name + " " + c.operands)
}
