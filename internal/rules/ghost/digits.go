package ghost

import (
	"math/bits"
	"strings"
)

// Numbers are written in base 15, lowest digit first. The first half of the alphabet
// ends a number, and the second says that more follows. With no vowel it spells no word,
// and with no sign it is never taken for a challenge's code or for a chat's markup.
const (
	alphabet = "0123456789bcdfghjklmnpqrstvwxz"
	base     = uint64(len(alphabet) / 2)
)

func appendNumber(text []byte, n uint64) []byte {
	for ; n >= base; n /= base {
		text = append(text, alphabet[base+n%base])
	}
	return append(text, alphabet[n])
}

// A reader takes numbers from text. After a bad one it has failed, and gives only zeros.
type reader struct {
	rest   string
	failed bool
}

// number returns the next, which may be no more than most.
func (r *reader) number(most uint64) uint64 {
	const longest = 17 // digits, in 64 bits
	length := 1 + strings.IndexAny(r.rest, alphabet[:base])
	r.failed = r.failed || length == 0 || length > longest
	var n uint64
	for i := length - 1; i >= 0 && !r.failed; i-- {
		digit := strings.IndexByte(alphabet, r.rest[i])
		high, low := bits.Mul64(n, base)
		n = low + uint64(digit)%base
		r.failed = digit < 0 || high > 0 || n < low || n > most
	}
	if r.failed {
		return 0
	}
	r.rest = r.rest[length:]
	return n
}
