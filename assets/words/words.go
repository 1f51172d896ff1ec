// Package words embeds the built dictionary. The text files below it are the
// project's own part of the word list: see docs/content.md.
package words

import (
	_ "embed" // for go:embed

	"wooords/internal/words/file"
)

var (
	//go:embed words.packed
	packed string
	//go:embed past.bin
	past string
	//go:embed corrections/hidden.txt
	hidden string
	//go:embed corrections/slurs.txt
	slurs string
)

// Dictionary unpacks the dictionary file.
func Dictionary() string { return string(file.Unpack(packed)) }

// Checksum returns the checksum in the dictionary file's header, without unpacking it.
func Checksum() uint32 { return file.PackedChecksum(packed) }

// Past returns how each earlier version of the dictionary differs from it.
func Past() string { return past }

// Rude returns the list of hidden words followed by the list of slurs.
func Rude() string { return hidden + "\n" + slurs }
