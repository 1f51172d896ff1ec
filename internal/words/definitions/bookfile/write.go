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
}

func split(entries map[dictionary.Word][]Sense) ([]block, error) {
	var blocks []block
	for _, word := range slices.Sorted(maps.Keys(entries)) {
		if len(entries[word]) == 0 {
			continue
		}
		line, err := formatLine(word, entries[word])
		if err != nil {
			return nil, err
		}
		if len(blocks) == 0 || len(blocks[len(blocks)-1].lines)+len(line) > maxBlockSize {
			blocks = append(blocks, block{first: word})
		}
		last := &blocks[len(blocks)-1]
		last.lines = append(last.lines, line...)
	}
	return blocks, nil
}

func formatLine(word dictionary.Word, senses []Sense) (string, error) {
	fields := []string{word.String()}
	for _, s := range senses {
		fields = append(fields, s.Stem, s.Part, s.Text)
	}
	if i := slices.IndexFunc(fields, isUnfit); i >= 0 {
		return "", fmt.Errorf("define %s: %q is empty or not printable ASCII", word, fields[i])
	}
	line := strings.Join(fields, "\t") + "\n"
	if len(line) > maxBlockSize {
		return "", fmt.Errorf("define %s: its senses take more than %d bytes", word, maxBlockSize)
	}
	return line, nil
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
