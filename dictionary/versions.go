package dictionary

import (
	"sync"

	"wooords/assets/words"
	"wooords/internal/words/file"
)

// AsOf returns the dictionary as it was at an earlier version, or d itself for
// its own or a later one. A published version stands for the same entries for
// good, so the answer comes from the program, whichever file d was opened from.
func (d *Dictionary) AsOf(version int) *Dictionary {
	version = max(version, 1)
	if version >= d.Version() {
		return d
	}
	all := published()
	return all[min(version, len(all))-1]
}

// differences are where an earlier version departs from the file. They are
// held by a pointer, so that a Dictionary is comparable.
type differences map[Word]file.Former

var published = sync.OnceValue(func() []*Dictionary { return Embedded().versions([]byte(words.Past())) })

// versions returns every version up to d's own, from the first.
func (d *Dictionary) versions(past []byte) []*Dictionary {
	var all []*Dictionary
	for version := uint32(1); version < d.header.Version; version++ {
		then := *d
		then.header.Version, then.earlier = version, &differences{}
		all = append(all, &then)
	}
	for former := range file.DecodePast(past) {
		(*all[former.Version-1].earlier)[Entry(former.Entry).Word()] = former
	}
	return append(all, d)
}

// inVersion returns what an entry of the file is in d's version, and whether that has it at all.
func (d *Dictionary) inVersion(e Entry) (Entry, bool) {
	if d.earlier == nil {
		return e, true
	}
	switch former, differs := (*d.earlier)[e.Word()]; {
	case !differs:
		return e, true
	case former.Absent:
		return 0, false
	default:
		return Entry(former.Entry), true
	}
}
