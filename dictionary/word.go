package dictionary

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

// The lengths of the shortest and the longest words in a dictionary.
const (
	MinLength = 4
	MaxLength = 9
)

const (
	letterBits = 5
	letterMask = 1<<letterBits - 1
)

// A Word is a run of up to nine letters, whether or not it means anything.
// The zero Word is empty.
//
// Each letter takes 5 bits, from 1 for A to 26 for Z. The first letter is in
// bits 40 to 44 and unused places are zero, so words compare alphabetically.
type Word uint64

// ParseWord returns the word that s spells: 1 to 9 letters A to Z, in either case.
func ParseWord(s string) (Word, error) {
	if s == "" {
		return 0, errors.New("a word needs at least one letter")
	}
	var w Word
	for _, r := range s {
		switch {
		case 'a' <= r && r <= 'z':
			w = w.Append(byte(r))
		case 'A' <= r && r <= 'Z':
			w = w.Append(byte(r - 'A' + 'a'))
		default:
			return 0, fmt.Errorf("%q has %q, which is not a letter from A to Z", s, r)
		}
	}
	if len(s) > MaxLength {
		return 0, fmt.Errorf("%q has %d letters, and the most is %d", s, len(s), MaxLength)
	}
	return w, nil
}

// String returns the word in lower case.
func (w Word) String() string {
	var buf [MaxLength]byte
	return string(w.appendLetters(buf[:0]))
}

// MarshalText implements [encoding.TextMarshaler].
func (w Word) MarshalText() ([]byte, error) {
	return w.appendLetters(nil), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler]. Unlike [ParseWord] it
// accepts the empty word, so that every Word survives a round trip.
func (w *Word) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*w = 0
		return nil
	}
	parsed, err := ParseWord(string(text))
	if err != nil {
		return err
	}
	*w = parsed
	return nil
}

// Len returns the number of letters.
func (w Word) Len() int {
	return MaxLength - bits.TrailingZeros64(uint64(w)|1<<(MaxLength*letterBits))/letterBits
}

// At returns letter i, from 'a' to 'z'. i must be less than Len.
func (w Word) At(i int) byte {
	return w.code(i) + 'a' - 1
}

// Append returns w with a letter added at the end. It returns w unchanged if
// w is full or the letter is not one of 'a' to 'z'.
func (w Word) Append(letter byte) Word {
	n := w.Len()
	if n == MaxLength || letter < 'a' || letter > 'z' {
		return w
	}
	return w | Word(letter-'a'+1)<<shift(n)
}

// Contains reports whether the lower-case letter is in w.
func (w Word) Contains(letter byte) bool {
	for i := range w.Len() {
		if w.At(i) == letter {
			return true
		}
	}
	return false
}

// Sorted returns the letters of w in alphabetical order, which is the same
// for all its anagrams.
func (w Word) Sorted() Word {
	var buf [MaxLength]byte
	letters := w.appendLetters(buf[:0])
	slices.Sort(letters)
	var sorted Word
	for _, letter := range letters {
		sorted = sorted.Append(letter)
	}
	return sorted
}

// CanSpell reports whether other can be made from the letters of w, using
// each at most once.
func (w Word) CanSpell(other Word) bool {
	return w.counts().covers(other)
}

func (w Word) appendLetters(dst []byte) []byte {
	for i := range w.Len() {
		dst = append(dst, w.At(i))
	}
	return dst
}

func (w Word) code(i int) byte {
	return byte(w>>shift(i)) & letterMask
}

// shift returns the position of the lowest bit of letter i.
func shift(i int) int {
	return (MaxLength - 1 - i) * letterBits
}

// letterCounts is indexed by a letter's code. It has room for every 5-bit value,
// so a word read from a damaged file cannot index past its end.
type letterCounts [letterMask + 1]uint8

func (w Word) counts() letterCounts {
	var counts letterCounts
	for i := range w.Len() {
		counts[w.code(i)]++
	}
	return counts
}

func (counts letterCounts) covers(w Word) bool {
	for i := range w.Len() {
		code := w.code(i)
		if counts[code] == 0 {
			return false
		}
		counts[code]--
	}
	return true
}
