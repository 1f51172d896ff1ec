// Package definitions says what the game's words mean, without a network.
package definitions

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	packed "wooords/assets/definitions"
	"wooords/dictionary"
	"wooords/internal/words/definitions/bookfile"
)

// A Sense is one meaning of a word.
type Sense = bookfile.Sense

// A Book is a packed file of definitions. A nil *Book is valid and knows no
// word. A Book is safe for concurrent use.
type Book struct {
	file *bookfile.Reader
}

// Open returns the book in a packed file, which it uses in place. It refuses
// a file that is foreign, cut short or damaged in its index.
func Open(data string) (*Book, error) {
	return open(strings.NewReader(data), int64(len(data)))
}

func open(data io.ReaderAt, size int64) (*Book, error) {
	file, err := bookfile.NewReader(data, size)
	if err != nil {
		return nil, fmt.Errorf("open definitions: %w", err)
	}
	return &Book{file}, nil
}

// Embedded returns the book that is built into the program. It returns nil if
// the build had no usable file, and always in the browser.
func Embedded() *Book { return embedded() }

var embedded = sync.OnceValue(func() *Book {
	file, err := packed.Open()
	if err != nil {
		return nil
	}
	info, err := file.Stat()
	if err != nil {
		return nil
	}
	// Reading the whole file would copy it out of the program's image.
	book, err := open(file.(io.ReaderAt), info.Size())
	if err != nil {
		return nil
	}
	return book
})

// Lookup returns the senses that the file has for a word, and whether it has
// any. A word in a damaged part of the file has none. Lookup unpacks a block
// of the file, so call it from a job.
func (b *Book) Lookup(word dictionary.Word) ([]Sense, bool) {
	if b == nil {
		return nil, false
	}
	senses, err := b.file.Senses(word)
	return senses, err == nil && len(senses) > 0
}

// Link returns the address of a word's page on Wiktionary.
func Link(word dictionary.Word) string {
	return "https://en.wiktionary.org/wiki/" + word.String() + "#English"
}

// Senses is [Book.SensesWith] the embedded dictionary.
func (b *Book) Senses(word dictionary.Word) []Sense { return b.SensesWith(dictionary.Embedded(), word) }

// SensesWith returns all that the game shows of a word: its everyday sense, and then
// the book's. The dictionary says which words add an s. Like [Book.Lookup], it is for a job.
func (b *Book) SensesWith(dict *dictionary.Dictionary, word dictionary.Word) []Sense {
	further, _ := b.Lookup(word)
	first, ok := leadingSense(dict, word, further)
	if !ok {
		return further
	}
	return append([]Sense{first}, slices.DeleteFunc(further, func(s Sense) bool { return s == first })...)
}
