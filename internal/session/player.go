// Package player is the state that scenes share: the settings, the progress
// and the round in play. It belongs to the game goroutine.
package player

import (
	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/jobs"
	"wooords/internal/save"
	"wooords/puzzles"
)

// A Player is the person at this device.
type Player struct {
	words    func() *dictionary.Dictionary
	settings save.Settings
	today    puzzles.Date
	revision int

	history History
	loaded  bool
	// recent is what was played since launch, which a history still being read may lack.
	recent profile.Profile
	// unsent is what was played since TakePlayed.
	unsent profile.Profile

	round   *game.Round
	attempt int // of a practice round
}

// A History is a profile with what it comes to. Make one in a job: it replays
// everything ever played.
type History struct {
	profile profile.Profile
	summary profile.Summary
	iqValue int
	// earned names the achievements that are no news to the player.
	earned map[string]bool
}

// NewHistory summarises a profile, which it then owns.
func NewHistory(p profile.Profile, dict *dictionary.Dictionary) History {
	const recordsPerTurn = 16
	summary := make(profile.Summary, len(p.Records))
	for id := range p.Records {
		if summary[id] = summariseOne(p, id, dict)[id]; len(summary)%recordsPerTurn == 0 {
			jobs.Yield()
		}
	}
	h := History{profile: p, summary: summary, iqValue: summary.IQValue(), earned: map[string]bool{}}
	for _, a := range h.stats(0).Achievements() {
		h.earned[a.Name] = a.Earned()
	}
	return h
}

func summariseOne(p profile.Profile, id puzzles.ID, dict *dictionary.Dictionary) profile.Summary {
	return profile.Summarise(profile.Profile{Records: map[puzzles.ID]profile.Record{id: p.Records[id]}}, dict)
}

// absorb merges in a part of a profile, at a cost that does not grow with the whole.
func (h *History) absorb(part profile.Profile, dict *dictionary.Dictionary) {
	h.profile.Merge(part)
	for id := range part.Records {
		after := summariseOne(h.profile, id, dict)
		h.iqValue += after.IQValue() - profile.Summary{id: h.summary[id]}.IQValue()
		h.summary[id] = after[id]
	}
}

// New returns a player with no progress, until SetHistory.
func New(words func() *dictionary.Dictionary) *Player {
	return &Player{words: words, settings: save.DefaultSettings(), history: NewHistory(profile.Profile{}, nil)}
}

// Revision rises whenever anything but the play clock changes.
func (p *Player) Revision() int { return p.revision }

// Dictionary returns the dictionary in use.
func (p *Player) Dictionary() *dictionary.Dictionary { return p.words() }

// Settings returns the player's choices.
func (p *Player) Settings() save.Settings { return p.settings }

// Change edits the settings.
func (p *Player) Change(edit func(*save.Settings)) {
	edit(&p.settings)
	p.revision++
}

// Today returns the player's own date.
func (p *Player) Today() puzzles.Date { return p.today }

// SetToday follows the calendar.
func (p *Player) SetToday(today puzzles.Date) {
	if today != p.today {
		p.today = today
		p.revision++
	}
}

// SetHistory takes the stored history, keeping whatever was played while it was read.
func (p *Player) SetHistory(history History) {
	p.keepRound()
	history.absorb(p.recent, p.words())
	if p.loaded {
		// The store holds what was earned here, whether or not it has been told yet.
		for _, a := range p.Stats().Achievements() {
			if a.Earned() {
				history.earned[a.Name] = p.history.earned[a.Name]
			}
		}
	}
	p.history, p.loaded = history, true
	p.catchUp()
	p.revision++
}

// Absorb takes in what another device has played.
func (p *Player) Absorb(arrived profile.Profile) {
	p.keepRound()
	p.recent.Merge(arrived)
	p.history.absorb(arrived, p.words())
	p.catchUp()
}

// TakePlayed returns what has been played since the last call, if anything.
func (p *Player) TakePlayed() (played profile.Profile, ok bool) {
	played, p.unsent = p.unsent, profile.Profile{}
	return played, len(played.Records) > 0 || played.BestJam.Played()
}

// Loaded reports whether the history has arrived.
func (p *Player) Loaded() bool { return p.loaded }

// Summary returns the standing of every puzzle played, for reading only.
func (p *Player) Summary() profile.Summary { return p.history.summary }

// BestJam returns the best game of Jam.
func (p *Player) BestJam() profile.Jam { return p.history.profile.BestJam }

// WordIQ returns the player's Word IQ and the way to the next point.
func (p *Player) WordIQ() (iq int, towardsNext float64) { return game.WordIQ(p.history.iqValue) }

// StartAfresh forgets all progress. The look and sound stay as they were set.
func (p *Player) StartAfresh() {
	settings := p.settings
	settings.Device, settings.Taught, settings.HintConfirmed = save.NewDeviceID(), false, false
	*p = Player{
		words: p.words, settings: settings, today: p.today, revision: p.revision + 1,
		history: NewHistory(profile.Profile{}, nil), loaded: true,
	}
}
