package main

import (
	"fmt"
	"io"
	"os"

	"wooords/dictionary"
	"wooords/internal/words/list"
)

func check(c *call) error {
	operands, err := c.parse(0, 1)
	if err != nil {
		return err
	}
	if len(operands) == 0 || operands[0] == "-" {
		return checkList(c, "standard input", c.stdin)
	}
	file, err := os.Open(operands[0])
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read
	return checkList(c, file.Name(), file)
}

func checkList(c *call, name string, words io.Reader) error {
	for item, err := range list.Read(flushFirst{c, words}) {
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		c.printf("%s\t%s\n", item.Text, verdict(item.Text))
	}
	return nil
}

func verdict(text string) string {
	word, err := dictionary.ParseWord(list.FoldAccents(text))
	if err != nil {
		return "no"
	}
	entry, ok := dictionary.Embedded().Lookup(word)
	if !ok {
		return "no"
	}
	return entry.Tier().String()
}

// flushFirst prints the answers so far before it waits for more words, so
// that someone typing them sees each verdict at once.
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
