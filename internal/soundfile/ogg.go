package soundfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"wooords/internal/soundfile/pcm"
)

const (
	oggMagic      = "OggS"
	firstPageFlag = 2
	lastPageFlag  = 4
	// fullSegment is the size of a segment whose packet goes on in the next.
	fullSegment = 255
	// oggTailSize covers the largest page, and as much again of tags after it.
	oggTailSize = 128 << 10
)

var errSeveralStreams = errors.New("an Ogg file of several streams is not supported")

// An oggPage is the header of a page, which its segments follow.
type oggPage struct {
	oggFields
	segmentSizes []byte
}

type oggFields struct {
	Magic                      [4]byte
	Version, Flags             uint8
	Position                   int64
	Stream, Sequence, Checksum uint32
	Segments                   uint8
}

func readOggPage(r io.Reader) (oggPage, error) {
	var page oggPage
	if err := binary.Read(r, binary.LittleEndian, &page.oggFields); err != nil {
		return page, pcm.Truncation(err)
	}
	if string(page.Magic[:]) != oggMagic || page.Version != 0 {
		return page, errors.New("the file is damaged: an Ogg page is missing")
	}
	page.segmentSizes = make([]byte, page.Segments)
	_, err := io.ReadFull(r, page.segmentSizes)
	return page, pcm.Truncation(err)
}

// readOggPackets returns the first n packets of a file.
func readOggPackets(r io.Reader, n int) ([][]byte, error) {
	var packets [][]byte
	var packet []byte
	var segment [fullSegment]byte
	for len(packets) < n {
		page, err := readOggPage(r)
		if err != nil {
			return nil, err
		}
		if page.Flags&firstPageFlag != 0 && len(packets) > 0 {
			return nil, errSeveralStreams
		}
		for _, size := range page.segmentSizes {
			if _, err := io.ReadFull(r, segment[:size]); err != nil {
				return nil, pcm.Truncation(err)
			}
			packet = append(packet, segment[:size]...)
			if size < fullSegment {
				packets, packet = append(packets, packet), nil
			}
		}
	}
	return packets[:n], nil
}

// trimOgg returns a file as far as the page that is marked as its last. The
// decoder would take a cut between pages for the end, and a tag for damage.
func trimOgg(file *io.SectionReader) (*io.SectionReader, error) {
	first, err := readOggPage(io.NewSectionReader(file, 0, file.Size()))
	if err != nil {
		return nil, err
	}
	tail := make([]byte, min(file.Size(), oggTailSize))
	if n, err := file.ReadAt(tail, file.Size()-int64(len(tail))); n < len(tail) {
		return nil, pcm.Truncation(err)
	}
	for at := len(tail); ; {
		at = bytes.LastIndex(tail[:at], []byte(oggMagic))
		if at < 0 {
			return nil, fmt.Errorf("%w: it lacks its last Ogg page", pcm.ErrTruncated)
		}
		r := bytes.NewReader(tail[at:])
		page, err := readOggPage(r)
		spare := r.Len()
		for _, size := range page.segmentSizes {
			spare -= int(size)
		}
		if err != nil || page.Flags&lastPageFlag == 0 || spare < 0 {
			continue
		}
		if page.Stream != first.Stream {
			return nil, errSeveralStreams
		}
		return io.NewSectionReader(file, 0, file.Size()-int64(spare)), nil
	}
}
