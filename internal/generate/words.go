package generate

import (
	"flag"
	"fmt"
	"io"
	"os"

	"wooords/dictionary"
	wordbuild "wooords/internal/generate/dictionary"
	"wooords/internal/generate/output"
	wordfile "wooords/internal/words/file"
)

// Words is the [Builder] of the dictionary.
func Words(flags *flag.FlagSet) Build {
	readSources := sourceFlags(flags)
	dir := flags.String("words", "assets/words", "read the project's lists from `DIR`, and write words.dict, words.packed and past.bin there")
	fresh := flags.Bool("fresh", false, "allow published words to be dropped or to change in value")

	return func(report io.Writer) error {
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
		past, err := wordbuild.Past(dictionary.Embedded(), file)
		if err != nil {
			return err
		}
		return output.WriteAll(*dir, []output.File{
			{Name: "words.dict", Data: file}, {Name: "words.packed", Data: wordfile.Pack(file)}, {Name: "past.bin", Data: past},
		}, report)
	}
}

// sourceFlags defines the flags that say where the packaged word lists are,
// and returns a function that reads them.
func sourceFlags(flags *flag.FlagSet) func() (*wordbuild.Sources, error) {
	scowl := flags.String("scowl", wordbuild.ScowlDir, "read SCOWL from `DIR`")
	npm := flags.String("npm", "tools/words/node_modules", "read the npm packages from `DIR`")
	return func() (*wordbuild.Sources, error) { return wordbuild.ReadSources(*scowl, *npm) }
}
