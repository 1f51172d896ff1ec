package wordnet

import (
	"slices"
	"strconv"
	"strings"
)

// A synset is one meaning and the words that share it.
type synset struct {
	words  []string // with their capitals
	labels []label
	gloss  string
	links  int // to other synsets
}

// A label points to the noun that names a kind of usage.
type label struct {
	offset string
	word   int // which word it applies to, counting from 1, or 0 for all
}

type synsetID struct {
	part   Part
	offset string
}

type synsets map[synsetID]synset

// add parses a line of a data file, where the counts and the source are in
// hexadecimal, except the count of pointers:
//
//	offset file type count {word id} count {symbol offset part source+target} ... | gloss
func (all synsets) add(part Part, line string) error {
	head, gloss, found := strings.Cut(line, "|")
	fields := strings.Fields(head)
	if !found || len(fields) < 4 {
		return errMalformed
	}
	count, err := strconv.ParseUint(fields[3], 16, 8)
	wordsEnd := 4 + 2*int(count)
	if err != nil || count == 0 || len(fields) <= wordsEnd {
		return errMalformed
	}
	links, err := strconv.Atoi(fields[wordsEnd])
	pointers := fields[wordsEnd+1:]
	if err != nil || links < 0 || links > len(pointers)/4 {
		return errMalformed
	}
	set := synset{gloss: strings.TrimSpace(gloss), links: links}
	for pair := range slices.Chunk(fields[4:wordsEnd], 2) {
		word, _, _ := strings.Cut(pair[0], "(") // an adjective may say where it stands: galore(ip)
		set.words = append(set.words, word)
	}
	for pointer := range slices.Chunk(pointers[:4*links], 4) {
		if pointer[0] != ";u" {
			continue
		}
		ends, err := strconv.ParseUint(pointer[3], 16, 16)
		if err != nil || ends>>8 > count {
			return errMalformed
		}
		set.labels = append(set.labels, label{offset: pointer[1], word: int(ends >> 8)})
	}
	all[synsetID{part, fields[0]}] = set
	return nil
}

// prominence guesses how well known a meaning of a word is: a familiar idea
// has many links, and a synset lists its usual name first.
func (set synset) prominence(word string) float64 {
	place := float64(max(slices.Index(set.words, word), 0) + 1)
	return float64(set.links+1) / (place * place)
}

// usage returns the names of the labels that a synset puts on one of its words.
func (all synsets) usage(set synset, word string) []string {
	var names []string
	for _, l := range set.labels {
		domain, found := all[synsetID{Noun, l.offset}]
		if found && (l.word == 0 || strings.EqualFold(set.words[l.word-1], word)) {
			names = append(names, domain.words[0])
		}
	}
	return names
}
