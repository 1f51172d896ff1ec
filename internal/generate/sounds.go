package generate

import (
	"flag"
	"io"

	"wooords/internal/generate/output"
	"wooords/internal/generate/sounds"
)

// Sounds is the [Builder] of the effects and the music.
func Sounds(flags *flag.FlagSet) Build {
	seed := flags.Uint64("seed", sounds.Seed, "synthesise with the seed `N`")
	dir := flags.String("out", "assets/sounds", "write the sounds to `DIR`")

	return func(report io.Writer) error {
		files, err := sounds.Files(*seed)
		if err != nil {
			return err
		}
		return output.WriteAll(*dir, files, report)
	}
}
