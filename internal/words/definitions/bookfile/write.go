package bookfile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"wooords/dictionary"
)

// Pack returns the file that holds the entries, leaving out words with no
// senses. The same entries always give the same bytes.
func Pack(entries map[dictionary.Word][]Sense) ([]byte, error) {
	blocks, err := split(entries)
	if err != nil {
		return nil, err
	}
	var index []byte
	var packed bytes.Buffer
	for _, b := range blocks {
		if err := compress(&packed, b.lines); err != nil {
			return nil, err
		}
		index = binary.LittleEndian.AppendUint64(index, uint64(b.first))
		index = binary.LittleEndian.AppendUint32(index, uint32(packed.Len()))
	}
	header := binary.LittleEndian.AppendUint32([]byte(magic), uint32(len(blocks)))
	header = binary.LittleEndian.AppendUint32(header, crc32.ChecksumIEEE(index))
	return slices.Concat(header, index, packed.Bytes()), nil
}

type block struct {
	first dictionary.Word
	lines []byte
	// fullSize is what the lines would take with every sense in full.
	fullSize int
	// inFull numbers the senses that are written in full, from 0.
	inFull map[Sense]int
}

func (b *block) add(word dictionary.Word, senses []Sense) {
	b.lines = append(b.lines, word.String()...)
	for _, s := range senses {
		if n, ok := b.inFull[s]; ok {
			b.lines = fmt.Appendf(b.lines, "\t\t\t%d", len(b.inFull)-n)
			continue
		}
		b.inFull[s] = len(b.inFull)
		if s.Stem == word.String() {
			s.Stem = ""
		}
		b.lines = fmt.Appendf(b.lines, "\t%s\t%s\t%s", s.Stem, s.Part, s.Text)
	}
	b.lines = append(b.lines, '\n')
}

func split(entries map[dictionary.Word][]Sense) ([]block, error) {
	var blocks []block
	for _, word := range slices.Sorted(maps.Keys(entries)) {
		if len(entries[word]) == 0 {
			continue
		}
		size, err := fullSize(word, entries[word])
		if err != nil {
			return nil, err
		}
		if len(blocks) == 0 || blocks[len(blocks)-1].fullSize+size > maxBlockSize {
			blocks = append(blocks, block{first: word, inFull: map[Sense]int{}})
		}
		last := &blocks[len(blocks)-1]
		last.add(word, entries[word])
		last.fullSize += size
	}
	return blocks, nil
}

// fullSize returns the length of a word's line with every sense in full, or why it can have no line.
func fullSize(word dictionary.Word, senses []Sense) (int, error) {
	fields := []string{word.String()}
	for _, s := range senses {
		fields = append(fields, s.Stem, s.Part, s.Text)
	}
	if i := slices.IndexFunc(fields, isUnfit); i >= 0 {
		return 0, fmt.Errorf("define %s: %q is empty or not printable ASCII", word, fields[i])
	}
	line := strings.Join(fields, "\t") + "\n"
	if len(line) > maxBlockSize {
		return 0, fmt.Errorf("define %s: its senses take more than %d bytes", word, maxBlockSize)
	}
	return len(line), nil
}

func compress(to *bytes.Buffer, data []byte) error {
	stream, err := zlib.NewWriterLevel(to, zlib.BestCompression)
	if err != nil {
		return err
	}
	if _, err := stream.Write(data); err != nil {
		return err
	}
	return stream.Close()
}
