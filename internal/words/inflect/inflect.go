// Package inflect spells the regular forms of lower-case English words.
package inflect

import (
	"regexp"
	"strings"
)

var (
	hissing    = regexp.MustCompile(`(s|x|z|ch|sh)$`)
	consonantY = regexp.MustCompile(`[^aeiou]y$`)
	silentE    = regexp.MustCompile(`[^aeio]e$`)
	// Longer words double by stress, which spelling does not show.
	doubling = regexp.MustCompile(`^(s?qu|[^aeiou]*)[aeiou][^aeiouwxy]$`)
)

// S returns the plural of a noun, or the third person of a verb.
func S(word string) string {
	switch {
	case hissing.MatchString(word):
		return word + "es"
	case consonantY.MatchString(word):
		return word[:len(word)-1] + "ies"
	}
	return word + "s"
}

// Ed returns the past tense of a regular verb.
func Ed(verb string) string {
	switch {
	case strings.HasSuffix(verb, "e"):
		return verb + "d"
	case consonantY.MatchString(verb):
		return verb[:len(verb)-1] + "ied"
	}
	return doubled(verb) + "ed"
}

// Ing returns the present participle of a verb.
func Ing(verb string) string {
	switch {
	case strings.HasSuffix(verb, "ie"):
		return verb[:len(verb)-2] + "ying"
	case silentE.MatchString(verb):
		return verb[:len(verb)-1] + "ing"
	}
	return doubled(verb) + "ing"
}

// Forms returns the word followed by its -s, -ed and -ing forms.
func Forms(word string) []string {
	return []string{word, S(word), Ed(word), Ing(word)}
}

func doubled(word string) string {
	if doubling.MatchString(word) {
		return word + word[len(word)-1:]
	}
	return word
}

// SStems returns the spellings that word could have been made from by adding
// -s or -es, likeliest first. The caller decides which of them are words.
func SStems(word string) []string {
	var stems []string
	if stem, ok := strings.CutSuffix(word, "s"); ok && !strings.HasSuffix(stem, "s") {
		stems = append(stems, stem)
	}
	stem, ok := strings.CutSuffix(word, "es")
	if !ok || len(stem) < 2 {
		return stems
	}
	switch short, last := stem[:len(stem)-1], stem[len(stem)-1]; {
	case last == 'i':
		stems = append(stems, short+"y", stem) // flies, chillies
	case last == 'v':
		stems = append(stems, short+"f", short+"fe") // wolves, knives
	case last == 'o':
		stems = append(stems, stem) // heroes
	case hissing.MatchString(stem):
		stems = append(stems, stem) // boxes
		if short[len(short)-1] == last {
			stems = append(stems, short) // quizzes
		}
	}
	return stems
}
