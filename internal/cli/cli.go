// Package cli gives every program the same manners: --help and --version,
// status 2 for a wrong call and 1 for a failure, and the cause on standard error.
//
//	func main() {
//		os.Exit(cli.Status("wooords", os.Stderr, run(os.Args[1:])))
//	}
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
)

// Version is what --version prints. A release sets it with
// -ldflags "-X wooords/internal/cli.Version=1.2.3".
var Version = "dev"

// errHelpOrVersion ends a run that only asked for --help or --version.
var errHelpOrVersion = errors.New("help or version printed")

type usageError struct{ error }

// Usagef returns an error that blames the way the program was called.
func Usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// Parse parses args into flags, adding --help and --version. Both print to
// stdout, and then Parse returns an error that [Status] takes for success.
// The help is the usage text followed by the flags.
func Parse(flags *flag.FlagSet, usage string, args []string, stdout io.Writer) error {
	flags.Init(flags.Name(), flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	version := flags.Bool("version", false, "print the version")

	var answer string
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		answer = help(flags, usage)
	case err != nil:
		return usageError{err}
	case *version:
		answer = flags.Name() + " " + Version + "\n"
	default:
		return nil
	}
	if _, err := io.WriteString(stdout, answer); err != nil {
		return err
	}
	return errHelpOrVersion
}

func help(flags *flag.FlagSet, usage string) string {
	text := strings.TrimSpace(usage) + "\n\nOptions:\n"
	line := func(option, meaning string) {
		text += fmt.Sprintf("  %-18s %s\n", "--"+option, meaning)
	}
	flags.VisitAll(func(f *flag.Flag) {
		value, meaning := flag.UnquoteUsage(f)
		if value != "" && f.DefValue != "" {
			meaning += " (default " + f.DefValue + ")"
		}
		line(f.Name+" "+value, meaning)
	})
	line("help", "print this help")
	return text
}

// Status reports how a run ended on stderr, and returns the exit status.
func Status(program string, stderr io.Writer, err error) int {
	if err == nil || errors.Is(err, errHelpOrVersion) {
		return 0
	}
	status, advice := 1, ""
	if _, ok := errors.AsType[usageError](err); ok {
		status, advice = 2, " (see "+program+" --help)"
	}
	_, _ = fmt.Fprintf(stderr, "%s: %v%s\n", program, err, advice) // nowhere is left to report to
	return status
}
