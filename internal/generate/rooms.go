package generate

import (
	"flag"
	"io"

	"wooords/dictionary"
	"wooords/internal/generate/output"
	"wooords/internal/generate/twists"
)

// Rooms is the [Builder] of the racks that a server deals to rooms.
func Rooms(flags *flag.FlagSet) Build {
	readSources := sourceFlags(flags)
	// A room's log has each rack whole, so these may change from one release to the next.
	dir := flags.String("out", "net/server/internal/dealer", "write rooms.txt to `DIR`")

	return func(report io.Writer) error {
		sources, err := readSources()
		if err != nil {
			return err
		}
		text, err := twists.Rooms(dictionary.Embedded(), sources.Frequency)
		if err != nil {
			return err
		}
		return output.WriteAll(*dir, []output.File{{Name: "rooms.txt", Data: text}}, report)
	}
}
