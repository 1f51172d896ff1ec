package bookfile

import (
	"bufio"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"sort"
	"strconv"
	"strings"

	"wooords/dictionary"
)

var (
	errForeign = errors.New("not a file of definitions for this version of the game")
	errDamaged = errors.New("the file is damaged or incomplete")
)

// A Reader finds words in a packed file. It is safe for concurrent use.
type Reader struct {
	index, blocks *io.SectionReader
}

// NewReader checks the header, the index and the size of a file. Each block
// is checked when it is read.
func NewReader(file io.ReaderAt, size int64) (*Reader, error) {
	var header [headerSize]byte
	if _, err := file.ReadAt(header[:], 0); err != nil || string(header[:len(magic)]) != magic {
		return nil, errForeign
	}
	count := int64(binary.LittleEndian.Uint32(header[len(magic):]))
	checksum := binary.LittleEndian.Uint32(header[len(magic)+4:])
	blocksStart := int64(headerSize) + count*rowSize
	if blocksStart > size {
		return nil, errDamaged
	}
	r := &Reader{
		index:  io.NewSectionReader(file, int64(headerSize), count*rowSize),
		blocks: io.NewSectionReader(file, blocksStart, size-blocksStart),
	}
	crc := crc32.NewIEEE()
	if _, err := bufio.NewReader(r.index).WriteTo(crc); err != nil {
		return nil, err
	}
	if crc.Sum32() != checksum || r.row(r.count()-1).end != r.blocks.Size() {
		return nil, errDamaged
	}
	return r, nil
}

// Senses returns the senses of a word, or none if the file lacks it.
func (r *Reader) Senses(word dictionary.Word) ([]Sense, error) {
	n := sort.Search(r.count(), func(n int) bool { return r.row(n).first > word }) - 1
	if n < 0 {
		return nil, nil
	}
	block, err := r.unpack(n)
	if err != nil {
		return nil, fmt.Errorf("block %d: %w", n, err)
	}
	return findSenses(string(block), word.String())
}

type row struct {
	first dictionary.Word
	end   int64
}

func (r *Reader) count() int { return int(r.index.Size() / rowSize) }

// row returns the zero row outside the index, so block -1 ends where block 0 starts.
func (r *Reader) row(n int) row {
	var b [rowSize]byte
	if _, err := r.index.ReadAt(b[:], int64(n)*rowSize); err != nil {
		return row{}
	}
	return row{dictionary.Word(binary.LittleEndian.Uint64(b[:])), int64(binary.LittleEndian.Uint32(b[8:]))}
}

func (r *Reader) unpack(n int) ([]byte, error) {
	start, end := r.row(n-1).end, r.row(n).end
	if end < start {
		return nil, errDamaged
	}
	stream, err := zlib.NewReader(io.NewSectionReader(r.blocks, start, end-start))
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	block, err := io.ReadAll(io.LimitReader(stream, maxBlockSize+1))
	if len(block) > maxBlockSize {
		return nil, errDamaged
	}
	return block, err
}

func findSenses(block, word string) ([]Sense, error) {
	var inFull, senses []Sense
	var fields []string
	for line := range strings.Lines(block) {
		fields = slices.AppendSeq(fields[:0], strings.SplitSeq(strings.TrimSuffix(line, "\n"), "\t"))
		if len(fields)%fieldsPerSense != 1 {
			return nil, errDamaged
		}
		for f := range slices.Chunk(fields[1:], fieldsPerSense) {
			sense := Sense{Stem: cmp.Or(f[0], fields[0]), Part: f[1], Text: f[2]}
			if sense.Part != "" {
				inFull = append(inFull, sense)
			}
			if fields[0] != word {
				continue
			}
			sense, err := expand(sense, inFull)
			if err != nil {
				return nil, err
			}
			senses = append(senses, sense)
		}
		if fields[0] == word {
			break
		}
	}
	return senses, nil
}

// expand returns the sense that a written one stands for, in memory apart from its block's.
func expand(s Sense, inFull []Sense) (Sense, error) {
	if s.Part == "" {
		back, err := strconv.Atoi(s.Text)
		if err != nil || back < 1 || back > len(inFull) {
			return Sense{}, errDamaged
		}
		s = inFull[len(inFull)-back]
	}
	if isUnfit(s.Stem) || isUnfit(s.Part) || isUnfit(s.Text) {
		return Sense{}, errDamaged
	}
	return Sense{Stem: strings.Clone(s.Stem), Part: strings.Clone(s.Part), Text: strings.Clone(s.Text)}, nil
}

// isUnfit reports whether a field is empty, or might not draw in the game's font.
func isUnfit(field string) bool {
	return field == "" || strings.ContainsFunc(field, func(r rune) bool { return r < ' ' || r > '~' })
}
