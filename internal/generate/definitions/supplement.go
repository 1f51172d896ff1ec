package definitions

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"wooords/dictionary"
	"wooords/internal/words/definitions/bookfile"
	"wooords/internal/words/list"
)

// A Supplement holds the project's own senses of each word, in the order written.
type Supplement map[string][]bookfile.Sense

var ownParts = []string{
	"noun", "verb", "adjective", "adverb",
	"pronoun", "determiner", "preposition", "conjunction", "interjection",
}

var (
	lineEnd     = regexp.MustCompile(`\r\n|\r|\n`)
	senseLine   = regexp.MustCompile(`^(\S+?)\s*\(\s*(\w+)\s*\)\s*(.*)$`)
	typographic = strings.NewReplacer("‘", "'", "’", "'", "“", "'", "”", "'", "–", "-", "—", " - ", "…", "...", "\uFEFF", "")
)

// ReadSupplement reads lines such as "with (preposition) In the company of."
// It skips blank lines and those that start with #. The text is UTF-8, or
// UTF-16 with a byte order mark.
func ReadSupplement(r io.Reader) (Supplement, error) {
	data, err := io.ReadAll(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	if err != nil {
		return nil, err
	}
	own := Supplement{}
	for i, line := range lineEnd.Split(string(data), -1) {
		line = strings.Join(strings.Fields(typographic.Replace(list.FoldAccents(line))), " ")
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		if err := own.add(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return own, nil
}

func (own Supplement) add(line string) error {
	if strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' }) {
		return errors.New("it has a character that is not plain Latin text: remove it, or save the file as UTF-8")
	}
	match := senseLine.FindStringSubmatch(line)
	if match == nil {
		return fmt.Errorf("%q is not in the form: word (part of speech) meaning", line)
	}
	word, err := dictionary.ParseWord(match[1])
	if err != nil {
		return err
	}
	sense := bookfile.Sense{Stem: word.String(), Part: strings.ToLower(match[2]), Text: sentence(match[3])}
	switch earlier := own[sense.Stem]; {
	case !slices.Contains(ownParts, sense.Part):
		return fmt.Errorf("%q is not one of: %s", match[2], strings.Join(ownParts, ", "))
	case sense.Text == "":
		return fmt.Errorf("%s has no meaning", word)
	case slices.Contains(earlier, sense):
		return nil
	case len(earlier) == maxSenses:
		return fmt.Errorf("%s has more than %d senses", word, maxSenses)
	}
	own[sense.Stem] = append(own[sense.Stem], sense)
	return nil
}
