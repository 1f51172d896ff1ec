package dictionary

import (
	"wooords/dictionary"
	"wooords/internal/words/file"
)

// Past returns the file that tells how each earlier version differs from one
// just built, given the dictionary that is to be replaced.
func Past(replaced *dictionary.Dictionary, built []byte) ([]byte, error) {
	header, err := file.ParseHeader(built, int64(len(built)))
	if err != nil {
		return nil, err
	}
	var formers []file.Former
	for version := 1; version < int(header.Version); version++ {
		earlier := replaced.AsOf(version)
		for entry := range entriesOf(built) {
			switch former, had := earlier.Lookup(entry.Word()); {
			case !had:
				formers = append(formers, file.Former{Version: version, Entry: uint64(entry), Absent: true})
			case former != entry:
				formers = append(formers, file.Former{Version: version, Entry: uint64(former)})
			}
		}
	}
	return file.EncodePast(formers), nil
}
