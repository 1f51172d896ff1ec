package names

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// offends reports whether a name spells something offensive. A rude word inside
// an innocent one does not count, so Scunthorpe and Hancock pass.
func offends(name string) bool {
	// A word may be spread over spaces, but must then start where one of the pieces does.
	for text := range readings(name) {
		if isRude(text) || startsVile(text) && !isInnocent(text) {
			return true
		}
	}
	for word := range strings.FieldsSeq(name) {
		for text := range readings(word) {
			if isRudeCompound(text) {
				return true
			}
		}
		if slices.ContainsFunc(spellings(strings.Join(pieces(word), "")), holdsVile) {
			return true
		}
	}
	return false
}

// readings yields each way to read one or more neighbouring pieces of the text
// as a word. Digits alone are only a number.
func readings(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		all := pieces(text)
		for first := range all {
			joined := ""
			for _, piece := range all[first:] {
				joined += piece
				if !strings.ContainsFunc(joined, unicode.IsLetter) {
					continue
				}
				for _, spelling := range spellings(joined) {
					if !yield(spelling) {
						return
					}
				}
			}
		}
	}
}

// pieces cuts text wherever a word might start or end: at punctuation, around
// each digit or !, and at a capital after a small letter. They are in lower
// case, without accents.
func pieces(text string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range text {
		switch {
		case unicode.IsDigit(r) || r == '!':
			spaced.WriteString(" " + string(r) + " ")
		case !unicode.IsLetter(r):
			spaced.WriteByte(' ')
		case unicode.IsUpper(r) && unicode.IsLower(previous):
			spaced.WriteByte(' ')
			fallthrough
		default:
			spaced.WriteRune(unicode.ToLower(unaccented(r)))
		}
		previous = r
	}
	return strings.Fields(spaced.String())
}

var lookalikes = strings.NewReplacer(
	"0", "o", "3", "e", "4", "a", "5", "s", "6", "g", "7", "t", "8", "b", "9", "g", "!", "i",
	"æ", "ae", "ð", "d", "ø", "o", "þ", "p", "ß", "ss", "ı", "i", "ł", "l", "œ", "oe",
)

// spellings returns what the text may stand for, with letters in place of
// their lookalikes and with stretched letters shrunk.
func spellings(text string) []string {
	text = lookalikes.Replace(text)
	withI, withL := strings.ReplaceAll(text, "1", "i"), strings.ReplaceAll(text, "1", "l")
	return slices.Compact([]string{withL, withI, shrink(withI, 2), shrink(withI, 1)})
}

// shrink cuts each run of three or more of one letter to the given length.
func shrink(text string, length int) string {
	var shrunk strings.Builder
	for text != "" {
		rest := strings.TrimLeft(text, text[:1])
		run := text[:len(text)-len(rest)]
		if len(run) > 2 {
			run = run[:length]
		}
		shrunk.WriteString(run)
		text = rest
	}
	return shrunk.String()
}
