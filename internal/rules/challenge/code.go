// Package challenge writes and reads the codes by which challenges are shared.
package challenge

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"wooords/dictionary"
	"wooords/puzzles"
)

// Code returns the short form in which a challenge is shared: its key, then its
// other letters in order, in threes. It is all letters, so it is easy to type.
// Any other id has none.
func Code(id puzzles.ID) string {
	if id.Mode() != puzzles.Challenge {
		return ""
	}
	letters, key, _ := strings.Cut(string(id), "/")
	code := strings.ToUpper(key + strings.Replace(letters, key, "", 1))
	return code[:3] + "-" + code[3:6] + "-" + code[6:]
}

var (
	// These find a challenge inside a pasted message or link.
	idPattern   = regexp.MustCompile(`\b[a-z]{9}/[a-z]\b`)
	codePattern = regexp.MustCompile(`\b[a-z]{3}\p{Pd}[a-z]{3}\p{Pd}[a-z]{3}\b`)
	// threesPattern finds a run of three-letter words, within which a code may be typed with spaces.
	threesPattern = regexp.MustCompile(`\b[a-z]{3}(?:[\s\p{Z}]+[a-z]{3}\b){2,}`)
	separators    = regexp.MustCompile(`[\s\p{Pd}\p{Z}\p{Cf}]+`)
	// unwrap undoes a link's escaping and a chat's _emphasis_.
	unwrap = strings.NewReplacer("%2f", "/", "%20", " ", "_", " ")
)

// ParseCode reads a challenge from its code or its id, alone or within other text.
func ParseCode(text string) (puzzles.ID, error) {
	text = unwrap.Replace(strings.ToLower(text))
	codes, ids := codePattern.FindAllString(text, -1), idPattern.FindAllString(text, -1)
	// Prose can look like either, as in "day-old-pie", so the exact forms go first.
	if i := slices.IndexFunc(codes, isExact); i >= 0 {
		return parseLetters(codes[i])
	}
	for _, written := range ids {
		if id, err := puzzles.ParseID(written); err == nil {
			return id, nil
		}
	}
	for _, run := range threesPattern.FindAllString(text, -1) {
		for words := strings.Fields(run); len(words) >= 3; words = words[1:] {
			if code := strings.Join(words[:3], ""); isExact(code) {
				return parseLetters(code)
			}
		}
	}
	switch {
	case len(codes) > 0:
		return parseLetters(codes[0])
	case len(ids) > 0:
		return puzzles.ParseID(ids[0])
	}
	return parseLetters(text)
}

// isExact reports whether a code is as [Code] writes it, with all but its key in order.
func isExact(code string) bool {
	return slices.IsSorted([]byte(separators.ReplaceAllString(code, "")[1:]))
}

func parseLetters(text string) (puzzles.ID, error) {
	letters, err := dictionary.ParseWord(separators.ReplaceAllString(text, ""))
	if err != nil || letters.Len() != dictionary.MaxLength {
		return "", errors.New("a code has nine letters, like WDE-FLN-ORU")
	}
	return puzzles.ChallengeID(letters, letters.At(0)), nil
}
