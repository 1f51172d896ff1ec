// Package list reads lists of words as people type and save them.
package list

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	stdunicode "unicode"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// An Item is one word of a list, in lower case. It need not be a real word,
// or be made of letters.
type Item struct {
	Text string
	Line int
}

// Read yields the words of r, which white space, commas or semicolons
// separate. A # starts a comment that runs to the end of the line. The text
// is UTF-8, or UTF-16 with a byte order mark. An error ends the sequence.
func Read(r io.Reader) iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		text := bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
		for number := 1; ; number++ {
			line, err := text.ReadString('\n')
			if strings.ContainsAny(line, "\x00\uFFFD") {
				err = fmt.Errorf("line %d is not UTF-8 text: save the file as UTF-8", number)
			}
			if err != nil && !errors.Is(err, io.EOF) {
				yield(Item{}, err)
				return
			}
			for _, word := range words(line) {
				if !yield(Item{word, number}, nil) {
					return
				}
			}
			if errors.Is(err, io.EOF) {
				return
			}
		}
	}
}

func words(line string) []string {
	var found []string
	// A carriage return ends a comment too, or one in a file with no line
	// feeds would swallow the rest.
	for part := range strings.SplitSeq(strings.ToLower(line), "\r") {
		part, _, _ = strings.Cut(part, "#")
		found = append(found, strings.FieldsFunc(part, isSeparator)...)
	}
	return found
}

// isSeparator includes the quotes that spreadsheets add, and invisible
// characters such as the byte order mark of a second, concatenated file.
func isSeparator(r rune) bool {
	return stdunicode.IsSpace(r) || stdunicode.Is(stdunicode.Cf, r) || strings.ContainsRune(`,;"`, r)
}

// FoldAccents returns word without its accents, as magnets spell it: café is cafe.
func FoldAccents(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r > stdunicode.MaxASCII }) {
		return word
	}
	return runes.Remove(runes.In(stdunicode.Mn)).String(norm.NFD.String(word))
}
