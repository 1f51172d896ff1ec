// Package wire is the format of the save's files, which docs/save.md describes.
//
// Its structs mirror the game's types so that those can change while the
// format stays put. Changing a struct here needs a new [Version], except to give
// a map a key that an older release may skip and drop.
package wire

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/tinylib/msgp/msgp"
)

const (
	// Version is the format that Encode writes, and the newest that Decode reads.
	Version = 1
	// MaxFileSize is the size of the largest file that is written or read.
	MaxFileSize = 8 << 20
)

// A file is the magic, the version, a MessagePack body and a checksum of all
// three. This frame is the same in every version, which is how a newer file is
// told from a damaged one.
const (
	magic        = "WOOOSAVE"
	headerSize   = len(magic) + 4
	checksumSize = 4
)

// ErrNewerVersion is returned for a sound file of a later format.
var ErrNewerVersion = errors.New("written by a newer version of Wooords")

var errTooLarge = fmt.Errorf("larger than %d bytes", MaxFileSize)

// Encode returns the file that holds body.
func Encode(body msgp.Marshaler) ([]byte, error) {
	file, err := body.MarshalMsg(binary.LittleEndian.AppendUint32([]byte(magic), Version))
	if err != nil {
		return nil, err
	}
	if len(file)+checksumSize > MaxFileSize {
		return nil, errTooLarge
	}
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file)), nil
}

// Decode reads a file into body. Any error but [ErrNewerVersion] means that the
// file is damaged.
func Decode(file []byte, body msgp.Unmarshaler) error {
	if len(file) > MaxFileSize {
		return errTooLarge
	}
	end := len(file) - checksumSize
	if end < headerSize || !bytes.HasPrefix(file, []byte(magic)) {
		return errors.New("not a Wooords save")
	}
	if crc32.ChecksumIEEE(file[:end]) != binary.LittleEndian.Uint32(file[end:]) {
		return errors.New("the checksum does not match")
	}
	switch version := binary.LittleEndian.Uint32(file[len(magic):]); {
	case version > Version:
		return ErrNewerVersion
	case version == 0:
		return errors.New("there is no format version 0")
	}
	// Skipping allocates nothing, and shows that every length is backed by bytes.
	packed := file[headerSize:end]
	rest, err := msgp.Skip(packed)
	if err != nil {
		return err
	}
	if len(rest) > 0 {
		return fmt.Errorf("%d bytes follow the body", len(rest))
	}
	_, err = body.UnmarshalMsg(packed)
	return err
}
