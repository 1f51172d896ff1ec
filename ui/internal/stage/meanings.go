package stage

import (
	"wooords/dictionary"
	"wooords/internal/jobs"
	"wooords/internal/words/definitions"
)

// Meanings says what words mean. It has a lane to itself, since a browser may first have to fetch the book.
type Meanings struct {
	Lane *jobs.Lane
	// Book may be slow, and may return nil.
	Book       func() *definitions.Book
	Dictionary func() *dictionary.Dictionary

	// firsts has the first senses that needed the book, or "" for one that has none or is on its way.
	firsts map[dictionary.Word]string
}

// A Lookup is a word's senses, of which there may be none, and whether the book could be had.
type Lookup struct {
	Senses  []definitions.Sense
	HadBook bool
}

// Define looks up all of a word's senses.
func (m *Meanings) Define(word dictionary.Word, done func(Lookup)) {
	m.Lane.Go(func() func() {
		book := m.Book()
		lookup := Lookup{book.SensesWith(m.Dictionary(), word), book != nil}
		return func() { done(lookup) }
	})
}

// First returns a word's first sense, if that is to hand. Otherwise it returns
// "", and calls arrived if asking again will do better.
func (m *Meanings) First(word dictionary.Word, arrived func()) string {
	if sense, ok := definitions.Everyday(word); ok {
		return sense.Text
	}
	text, asked := m.firsts[word]
	if asked {
		return text
	}
	if m.firsts == nil {
		m.firsts = map[dictionary.Word]string{}
	}
	m.firsts[word] = ""
	m.Define(word, func(lookup Lookup) {
		if len(lookup.Senses) > 0 {
			m.firsts[word] = lookup.Senses[0].Text
			arrived()
		} else if !lookup.HadBook {
			delete(m.firsts, word)
		}
	})
	return ""
}
