package definitions

import (
	"cmp"
	"slices"
	"strings"

	"wooords/dictionary"
	"wooords/internal/generate/definitions/wordnet"
	"wooords/internal/words/inflect"
)

// WordNet counts all the forms of a headword together. These shares weigh a
// form against a headword of the same spelling, and were tuned on examples.
const (
	shareS         = 1    // TAKES, ARMS
	shareEd        = 0.8  // BAKED is the verb before it is "dried out by heat"
	shareIng       = 0.15 // BUILDING is the noun first
	shareIrregular = 0.04 // SAW is seen before it is a tool, but ROSE is a flower
	shareDegree    = 0.2  // COOLER
)

// A stemmer leads inflections to their headwords. It spells the forms of each
// headword rather than stripping endings, which would lead HOPING to HOP.
type stemmer struct {
	dict      *dictionary.Dictionary
	lex       lexicon
	irregular map[wordnet.Headword][]string
	regular   map[wordnet.Headword][]string
	strong    map[string]bool // verbs with an irregular past
}

func newStemmer(dict *dictionary.Dictionary, lex lexicon, irregular map[wordnet.Headword][]string) *stemmer {
	s := &stemmer{dict, lex, irregular, map[wordnet.Headword][]string{}, map[string]bool{}}
	for head := range lex {
		for _, spelling := range s.regularForms(head) {
			form := wordnet.Headword{Word: spelling, Part: head.Part}
			s.regular[form] = append(s.regular[form], head.Word)
		}
	}
	for form, stems := range irregular {
		if form.Part == wordnet.Verb && shareOf(form) == shareIrregular {
			for _, stem := range stems {
				s.strong[stem] = true
			}
		}
	}
	return s
}

func (s *stemmer) regularForms(head wordnet.Headword) []string {
	word := head.Word
	switch head.Part {
	case wordnet.Noun:
		if len(word) < 3 {
			return nil // letters, symbols and notes of the scale
		}
		forms := []string{inflect.S(word), word + "s"} // EPOCHS
		if start, ok := strings.CutSuffix(word, "man"); ok {
			forms = append(forms, start+"men")
		}
		return forms
	case wordnet.Verb:
		forms := []string{inflect.S(word)}
		switch word[len(word)-1] {
		case 'o':
			forms = append(forms, word+"es") // GOES
		case 'e':
			forms = append(forms, word+"ing") // BEING, DYEING
		}
		if len(word) < 3 {
			return append(forms, word+"ing") // not BED, BING or DOED
		}
		return append(forms, inflect.Ed(word), inflect.Ing(word))
	case wordnet.Adjective:
		// An adjective is spelt before -er as a verb is before -ed. It takes
		// both endings or neither: an OWNER is not more own.
		start := strings.TrimSuffix(inflect.Ed(word), "ed")
		if s.isWord(start+"er") && s.isWord(start+"est") {
			return []string{start + "er", start + "est"}
		}
		return nil
	default:
		return nil
	}
}

func (s *stemmer) isWord(text string) bool {
	_, ok := lookUp(s.dict, text)
	return ok || len(text) > dictionary.MaxLength // too long for the dictionary to know
}

// readings returns the ways to read a word as an inflection: for each part of
// speech, the commonest headword that has such a form.
func (s *stemmer) readings(entry dictionary.Entry) []reading {
	var found []reading
	for _, part := range wordnetParts {
		form := wordnet.Headword{Word: entry.Word().String(), Part: part}
		var rivals []reading
		for _, stem := range s.stems(form, entry.AddsS()) {
			r, ok := s.lex.reading(wordnet.Headword{Word: stem, Part: part}, shareOf(form))
			if ok {
				rivals = append(rivals, r)
			}
		}
		if len(rivals) > 0 {
			found = append(found, slices.MaxFunc(rivals, func(a, b reading) int {
				return cmp.Or(cmp.Compare(a.weight(), b.weight()), cmp.Compare(a.head.Word, b.head.Word))
			}))
		}
	}
	return found
}

func (s *stemmer) stems(form wordnet.Headword, addsS bool) []string {
	if stems, ok := s.irregular[form]; ok {
		if slices.Contains(stems, form.Word) {
			return nil // SEED
		}
		if form.Part == wordnet.Noun && !addsS && len(s.lex[form]) > 0 {
			// DIVE is a plural of DIVA only in Italian.
			return slices.DeleteFunc(slices.Clone(stems), func(stem string) bool { return !s.lex.isFamiliar(wordnet.Headword{Word: stem, Part: form.Part}) })
		}
		return stems
	}
	stems := s.regular[form]
	switch {
	case form.Part == wordnet.Adjective && len(s.lex[wordnet.Headword{Word: form.Word, Part: wordnet.Verb}]) > 0:
		return nil // OFFER, HINDER
	case strings.HasSuffix(form.Word, "s") && !addsS:
		return nil // NEWS
	case strings.HasSuffix(form.Word, "ed"):
		// SINGED is from SINGE, but BURNED has only BURN to come from.
		if weak := slices.DeleteFunc(slices.Clone(stems), func(stem string) bool { return s.strong[stem] }); len(weak) > 0 {
			return weak
		}
	}
	return stems
}

func shareOf(form wordnet.Headword) float64 {
	switch {
	case form.Part == wordnet.Adjective || form.Part == wordnet.Adverb:
		return shareDegree
	case form.Part == wordnet.Noun || strings.HasSuffix(form.Word, "s"):
		return shareS
	case strings.HasSuffix(form.Word, "ed"):
		return shareEd
	case strings.HasSuffix(form.Word, "ing"):
		return shareIng
	}
	return shareIrregular
}
