// Package session is the player at this device: their settings, the round in
// play, and what their history comes to. It has no UI, and belongs to the game goroutine.
package session

import (
	"math/rand/v2"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/save"
	"wooords/puzzles"
)

// A Player is the person at this device.
type Player struct {
	store    *save.Store
	words    func() *dictionary.Dictionary
	random   *rand.Rand
	settings save.Settings
	today    puzzles.Date
	revision int

	progress progress
	// loaded is set once the stored history has been reviewed.
	loaded bool

	round   *game.Round
	attempt int // of a practice round
	jam     jams
	visit   Visit
	ghosts  ghosts

	// answers are those of the rack that was solved last, which takes too long for every frame.
	solved  solvedRack
	answers []dictionary.Entry
}

type solvedRack struct {
	id      puzzles.ID
	letters dictionary.Word
	key     byte
}

// New returns a player with no progress, until a [Review] is accepted. Random seeds the games that are dealt.
func New(store *save.Store, words func() *dictionary.Dictionary, random *rand.Rand) *Player {
	return &Player{store: store, words: words, random: random, settings: save.DefaultSettings(), progress: newProgress(store.History())}
}

// Revision rises whenever anything but the play clock changes.
func (p *Player) Revision() int { return p.revision }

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

// FreshSettings returns a new player's, with the look and sound as they were set.
func (p *Player) FreshSettings() save.Settings {
	fresh := p.settings
	fresh.Device, fresh.Taught, fresh.HintConfirmed = save.NewDeviceID(), false, false
	fresh.Suggestions, fresh.Door, fresh.Souvenirs = "", "", ""
	fresh.Name, fresh.Ghosts = "", ""
	return fresh
}

// StartAfresh forgets all progress, once [save.Store.StartAfresh] has erased it.
func (p *Player) StartAfresh(fresh save.Settings) {
	p.Change(func(s *save.Settings) { *s = fresh })
	p.forget()
	p.loaded = true
}

// Erased reports whether another window has started afresh. The next review forgets this player.
func (p *Player) Erased() bool { return p.progress.history.History != p.store.History() }

func (p *Player) forget() {
	p.progress, p.round, p.attempt, p.jam = newProgress(p.store.History()), nil, 0, jams{}
	p.settings.Ghosts = ""
	p.VisitRoom("")
	p.revision++
}
