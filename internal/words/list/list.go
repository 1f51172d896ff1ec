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

// maxWordSize is the most bytes that one word may have.
const maxWordSize = 4096

// Read yields the words of r, which white space, commas or semicolons
// separate. A # starts a comment that runs to the end of the line. The text
// is UTF-8, or UTF-16 with a byte order mark. An error ends the sequence.
// It holds only one word at a time, however long the lines are.
func Read(r io.Reader) iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		s := scanner{text: bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))), line: 1}
		for {
			item, err := s.next()
			if errors.Is(err, io.EOF) || !yield(item, err) || err != nil {
				return
			}
		}
	}
}

type scanner struct {
	text      *bufio.Reader
	line      int
	inComment bool
}

// next returns a word as soon as it has ended, or else [io.EOF].
func (s *scanner) next() (Item, error) {
	var word strings.Builder
	for {
		r, _, err := s.text.ReadRune()
		line := s.line
		switch {
		case errors.Is(err, io.EOF) && word.Len() > 0:
			return Item{word.String(), line}, nil
		case err != nil:
			return Item{}, err
		case r == 0 || r == stdunicode.ReplacementChar:
			return Item{}, fmt.Errorf("line %d is not UTF-8 text: save the file as UTF-8", line)
		case r == '\n':
			s.line, s.inComment = line+1, false
		case r == '\r': // or a comment in a file with no line feeds would swallow the rest
			s.inComment = false
		case r == '#':
			s.inComment = true
		case s.inComment, isSeparator(r):
		case word.Len() >= maxWordSize:
			return Item{}, fmt.Errorf("line %d has a word of over %d bytes", line, maxWordSize)
		default:
			word.WriteRune(stdunicode.ToLower(r))
			continue
		}
		if word.Len() > 0 {
			return Item{word.String(), line}, nil
		}
	}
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
