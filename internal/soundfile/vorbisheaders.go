package soundfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/bits"

	"wooords/internal/soundfile/pcm"
)

// maxCodebookValues bounds all the codebooks of a file together.
const maxCodebookValues = 1 << 21

var errVorbisHeader = errors.New("the file is damaged: a Vorbis header is unsound")

// checkVorbisHeaders returns the format, which Ebitengine hides. It also checks
// the counts of comments and of codebook entries: the library allocates whatever
// they ask for, and running out of memory cannot be recovered from.
func checkVorbisHeaders(r io.Reader) (pcm.Format, error) {
	headers, err := readOggPackets(r, 3)
	if err != nil {
		return pcm.Format{}, err
	}
	identity, isVorbis := bytes.CutPrefix(headers[0], []byte("\x01vorbis"))
	comments, hasComments := bytes.CutPrefix(headers[1], []byte("\x03vorbis"))
	setup, hasSetup := bytes.CutPrefix(headers[2], []byte("\x05vorbis"))
	switch {
	case bytes.HasPrefix(identity, []byte("OpusHead")):
		return pcm.Format{}, errors.New("the Ogg codec Opus is not supported: use Vorbis")
	case !isVorbis:
		return pcm.Format{}, errors.New("the Ogg file's codec is not supported: use Vorbis")
	case !hasComments || !commentsFit(comments) || !hasSetup || !codebooksFit(setup):
		return pcm.Format{}, errVorbisHeader
	}
	var fields struct {
		Version  uint32
		Channels uint8
		Rate     uint32
	}
	if _, err := binary.Decode(identity, binary.LittleEndian, &fields); err != nil {
		return pcm.Format{}, errVorbisHeader
	}
	return pcm.NewFormat(float64(fields.Rate), int(fields.Channels))
}

// commentsFit reports whether the header has room for each comment's 32-bit length.
func commentsFit(header []byte) bool {
	r := bitReader{data: header}
	vendorSize := r.read(32)
	r.skip(8 * vendorSize)
	r.skip(32 * r.read(32))
	return !r.overrun()
}

// codebooksFit walks the codebooks as section 3.2.1 of the Vorbis I specification lays them out.
func codebooksFit(header []byte) bool {
	r := bitReader{data: header}
	var values int64
	for range r.read(8) + 1 {
		r.skip(24) // a fixed pattern
		dimensions, entries := r.read(16), r.read(24)
		values += dimensions * entries
		if dimensions*entries == 0 || values > maxCodebookValues {
			return false
		}
		if !skipCodewordLengths(&r, entries) {
			return false
		}
		if lookup := r.read(4); lookup != 0 {
			r.skip(32 + 32) // a minimum and a step
			width := r.read(4) + 1
			r.skip(1) // whether values accumulate
			if lookup == 1 {
				r.skip(width * wholeRoot(entries, dimensions))
			} else {
				r.skip(width * entries * dimensions)
			}
		}
	}
	return !r.overrun()
}

func skipCodewordLengths(r *bitReader, entries int64) (ok bool) {
	const lengthBits = 5
	if ordered := r.read(1) == 1; ordered {
		r.skip(lengthBits)
		for entries > 0 && !r.overrun() {
			entries -= r.read(bits.Len64(uint64(entries)))
		}
		return entries == 0
	}
	sparse := r.read(1) == 1
	for range entries {
		if !sparse || r.read(1) == 1 {
			r.skip(lengthBits)
		}
	}
	return true
}

// wholeRoot returns the largest integer whose nth power is at most x. It
// rounds as the library does, so that both read the same bits.
func wholeRoot(x, n int64) int64 {
	return int64(math.Pow(float64(x), 1/float64(n)))
}

// A bitReader reads the lowest bit of each byte first, and zeros past the end.
type bitReader struct {
	data []byte
	at   int64
}

func (r *bitReader) read(width int) (value int64) {
	for bit := range width {
		r.at++
		if !r.overrun() {
			at := r.at - 1
			value |= int64(r.data[at/8]>>(at%8)&1) << bit
		}
	}
	return value
}

func (r *bitReader) skip(width int64) { r.at += width }

func (r *bitReader) overrun() bool { return r.at > 8*int64(len(r.data)) }
