package save

import (
	"cmp"

	"wooords/game/profile"
)

// pending is what has been handed to a [Store] and is not yet on the disk.
type pending struct {
	settings *Settings
	session  *Session
	// played gathers the open run of every session, including those replaced
	// before they could be written.
	played profile.Profile
}

func (p *pending) empty() bool {
	return p.settings == nil && p.session == nil
}

// add makes p stand for itself followed by later.
func (p *pending) add(later pending) {
	p.settings = cmp.Or(later.settings, p.settings)
	p.session = cmp.Or(later.session, p.session)
	p.played.Merge(later.played)
}
