package store

import (
	"encoding/binary"
	"errors"

	"wooords/dictionary"
	"wooords/puzzles"
)

// puzzleCounts has the number of players who found any word of a puzzle, and of each
// word's finders. It is one row of the table tallies, because a row for each word
// would be most of the cost of a write.
type puzzleCounts struct {
	puzzle  puzzles.ID
	players int
	finders wordCounts
}

func (c *puzzleCounts) fields() []any { return []any{&c.puzzle, &c.players, &c.finders} }

// count adds one player's words, or with a sign of -1 takes them away.
func (c *puzzleCounts) count(found wordCounts, sign int) {
	if len(found) > 0 {
		c.players += sign
	}
	for word := range found {
		c.finders[word] += sign
		if c.finders[word] == 0 {
			delete(c.finders, word)
		}
	}
}

// wordCounts are stored as unsigned varints: a word, its count, the next word.
type wordCounts map[dictionary.Word]int

var errWordCounts = errors.New("the word counts are damaged")

func (w wordCounts) bytes() []byte {
	data := make([]byte, 0, 9*len(w))
	for word, count := range w {
		data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(word)), uint64(count))
	}
	return data
}

// Scan implements [sql.Scanner].
func (w *wordCounts) Scan(column any) error {
	data, _ := column.([]byte)
	*w = make(wordCounts, len(data)/8)
	for len(data) > 0 {
		word, n := binary.Uvarint(data)
		if n <= 0 {
			return errWordCounts
		}
		count, m := binary.Uvarint(data[n:])
		if m <= 0 {
			return errWordCounts
		}
		(*w)[dictionary.Word(word)], data = int(count), data[n+m:]
	}
	return nil
}
