package main

import (
	"fmt"
	"io"
	"os"
	"sync"

	"wooords/dictionary"
	"wooords/internal/words/definitions"
	"wooords/internal/words/list"
)

// heldDictionary stays in memory, where [dictionary.Embedded] alone would be unpacked again after a collection.
var heldDictionary = sync.OnceValue(dictionary.Embedded)

func check(c *call) error {
	return eachWord(c, func(text string, word dictionary.Word) {
		verdict := "no"
		if entry, ok := heldDictionary().Lookup(word); ok {
			verdict = entry.Tier().String()
		}
		c.printf("%s\t%s\n", text, verdict)
	})
}

func define(c *call) error {
	return eachWord(c, func(text string, word dictionary.Word) {
		for _, sense := range definitions.Embedded().SensesWith(heldDictionary(), word) {
			c.printf("%s\t%s\t%s\n", text, sense.Part, sense.Text)
		}
	})
}

// eachWord reads the command's file, or standard input. Text that magnets cannot spell has the word 0.
func eachWord(c *call, do func(text string, word dictionary.Word)) error {
	operands, err := c.parse(0, 1)
	if err != nil {
		return err
	}
	name, words := "standard input", c.stdin
	if len(operands) > 0 && operands[0] != "-" {
		file, err := os.Open(operands[0])
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // only read
		name, words = file.Name(), file
	}
	for item, err := range list.Read(flushFirst{c, words}) {
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		word, _ := dictionary.ParseWord(list.FoldAccents(item.Text))
		do(item.Text, word)
	}
	return nil
}

// flushFirst prints the answers so far before it waits for more words, so
// that someone typing them sees each answer at once.
type flushFirst struct {
	call  *call
	words io.Reader
}

func (f flushFirst) Read(p []byte) (int, error) {
	if err := f.call.stdout.Flush(); err != nil {
		return 0, err
	}
	return f.words.Read(p)
}
