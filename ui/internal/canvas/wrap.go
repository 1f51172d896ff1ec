package canvas

import "strings"

// Wrap breaks text at spaces and new lines, into lines no wider than room. A
// word that is wider gets a line to itself, or several if it is an address.
func (f *Fonts) Wrap(text string, font Font, room float64) []string {
	var lines []string
	space := f.Width(" ", font)
	for paragraph := range strings.SplitSeq(text, "\n") {
		words := strings.FieldsFunc(paragraph, func(r rune) bool { return r == ' ' || r == '\t' || r == '\r' })
		if whole := strings.Join(words, " "); len(whole) < 100 && f.Width(whole, font) <= room {
			lines = append(lines, whole) // measured whole, since kerning can make it less than its words
			continue
		}
		words = f.breakAddresses(words, font, room)
		start, width := 0, -space
		for i, word := range words {
			width += space + f.Width(word, font)
			if width > room && i > start {
				lines = append(lines, strings.Join(words[start:i], " "))
				start, width = i, f.Width(word, font)
			}
		}
		lines = append(lines, strings.Join(words[start:], " "))
	}
	return lines
}

// breakAddresses cuts anything longer than a real word into pieces that each fill a line.
func (f *Fonts) breakAddresses(words []string, font Font, room float64) []string {
	const longestWord = 16
	var pieces []string
	for _, word := range words {
		start := 0
		if len(word) > longestWord && f.Width(word, font) > room {
			for i, r := range word {
				if i > start && f.Width(word[start:i]+string(r), font) > room {
					pieces, start = append(pieces, word[start:i]), i
				}
			}
		}
		pieces = append(pieces, word[start:])
	}
	return pieces
}
