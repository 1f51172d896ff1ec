package puzzles

import (
	"fmt"
	"strings"

	"wooords/dictionary"
)

// A packFile is an embedded file of puzzles. Each line is an ID, the letters, the
// key and the goal words. Only the line that is asked for is ever parsed.
type packFile string

func (f packFile) len() int {
	return strings.Count(string(f), "\n")
}

// at returns puzzle i, counting from 0.
func (f packFile) at(i int) Puzzle {
	rest := string(f)
	for range i {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	line, _, _ := strings.Cut(rest, "\n")
	return mustParseLine(line)
}

// mustParseLine panics on a bad line, since every line is compiled in and the
// tests parse them all.
func mustParseLine(line string) Puzzle {
	p, err := parseLine(line)
	if err != nil {
		panic("puzzles: the program was built with a broken pack: " + err.Error())
	}
	return p
}

func parseLine(line string) (Puzzle, error) {
	fields := strings.Fields(line)
	if len(fields) < 4 {
		return Puzzle{}, fmt.Errorf("%q is not an id, letters, a key and goal words", line)
	}
	id, rack, key, goal := fields[0], fields[1], fields[2], fields[3:]
	letters, err := parseRack(rack, key)
	if err != nil {
		return Puzzle{}, fmt.Errorf("%s: %w", id, err)
	}
	p := Puzzle{ID: ID(id), Letters: letters, Key: key[0], Goal: make([]dictionary.Word, len(goal))}
	for i, word := range goal {
		if p.Goal[i], err = dictionary.ParseWord(word); err != nil {
			return Puzzle{}, fmt.Errorf("%s: %w", id, err)
		}
	}
	return p, nil
}
