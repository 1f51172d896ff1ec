// Package bookfile reads and writes the packed file of definitions.
//
// The file is a header, an index and the blocks. Numbers are little-endian.
//
//	header  8 bytes of magic, uint32 number of blocks, uint32 CRC-32 of the index
//	index   for each block, uint64 first word and uint32 end, counted from the first block
//	block   a zlib stream, which carries its own checksum
//
// A block unpacks to one line for each word, in alphabetical order: the word,
// then the stem, part and text of each sense, all separated by tabs. An
// inflection repeats the senses of its stem, so a look-up never needs a second block.
//
// An empty stem stands for the line's word. An empty part marks a sense that the
// block has already, and the text is then how many new senses back it is.
package bookfile

const (
	magic      = "WOOODEF1" // the digit is the version of the format
	headerSize = len(magic) + 4 + 4
	rowSize    = 8 + 4

	// maxBlockSize bounds an unpacked block, and so the cost of a look-up.
	maxBlockSize = 128 << 10

	fieldsPerSense = 3
)

// A Sense is one meaning of a word.
type Sense struct {
	Stem string // the headword defined: the word itself, or what an inflection leads to
	Part string // the part of speech, such as "noun" or "preposition"
	Text string // the meaning, in printable ASCII
}
