package session

import (
	"encoding/json"
	"slices"
	"strings"

	"wooords/game"
	"wooords/internal/rules/ghost"
	"wooords/internal/rules/mode"
	"wooords/internal/save"
	"wooords/puzzles"
)

const (
	// maxGhosts is how many are kept, and maxRivals how many of them for one puzzle.
	maxGhosts = 30
	maxRivals = 3
)

// A keptGhost is a friend's challenge, and what the player has done about it.
type keptGhost struct {
	ghost.Link
	// Raced is set once the player has opened its puzzle to race it.
	Raced bool `json:"raced,omitempty"`
	// Answer is the player's own game on the same racks of Jam, once another has taken its place.
	Answer ghost.Ghost `json:"answer,omitzero"`
}

// ghosts spares reading the settings' text again while it stays the same.
type ghosts struct {
	text string
	kept []keptGhost
}

// keptGhosts returns them with the latest first, for reading only.
func (p *Player) keptGhosts() []keptGhost {
	if text := p.settings.Ghosts; text != p.ghosts.text {
		p.ghosts = ghosts{text: text}
		for line := range strings.Lines(text) {
			var kept keptGhost
			if json.Unmarshal([]byte(line), &kept) == nil { // or else it is a later release's
				p.ghosts.kept = append(p.ghosts.kept, kept)
			}
		}
	}
	return p.ghosts.kept
}

func (p *Player) storeGhosts(kept []keptGhost) {
	var lines strings.Builder
	for _, k := range kept {
		_ = json.NewEncoder(&lines).Encode(k) // it is plain data
	}
	p.Change(func(s *save.Settings) { s.Ghosts = strings.TrimSpace(lines.String()) })
}

// editGhosts changes those that have a record.
func (p *Player) editGhosts(record puzzles.ID, edit func(*keptGhost)) {
	kept := slices.Clone(p.keptGhosts())
	for i := range kept {
		if kept[i].Record() == record {
			edit(&kept[i])
		}
	}
	p.storeGhosts(kept)
}

// KeepGhost takes in a friend's challenge, in place of their last at that puzzle.
func (p *Player) KeepGhost(link ghost.Link) error {
	switch {
	case link.Ghost.IsZero():
		return ghost.ErrDamaged
	case mode.Of(link.Puzzle).Dealt() && link.Ghost.Rules() != game.RulesVersion:
		return ghost.ErrOldRules
	}
	kept, rivals := []keptGhost{{Link: link}}, 1
	for _, old := range p.keptGhosts() {
		if old.Record() == link.Record() {
			kept[0].Answer = old.Answer
			// Two friends may both be nameless.
			sameSender := old.Name == link.Name && (link.Name != "" || old.Ghost.Score() == link.Ghost.Score())
			if sameSender || rivals == maxRivals {
				continue
			}
			rivals++
		}
		kept = append(kept, old)
	}
	p.storeGhosts(kept[:min(len(kept), maxGhosts)])
	return nil
}

// ForgetGhosts drops those that have a record.
func (p *Player) ForgetGhosts(record puzzles.ID) {
	p.storeGhosts(slices.DeleteFunc(slices.Clone(p.keptGhosts()), func(k keptGhost) bool { return k.Record() == record }))
}

// Ghosts returns the challenges that are waiting to be played, the latest first. Their names are fit to show.
func (p *Player) Ghosts() (waiting []ghost.Link) {
	if p.settings.HideGhosts {
		return nil
	}
	for _, kept := range p.keptGhosts() {
		// No other way leads back to a friend's racks.
		if known := p.jam.known; !kept.Raced || known != nil && !known.Over() && kept.Record() == mode.PastJamID(known.Header().Seed) {
			waiting = append(waiting, p.veiled(kept.Link, p.Summary()[p.Venue(kept.Record())].Ranked))
		}
	}
	return waiting
}

// veiled leaves out a name that would give a word away.
func (p *Player) veiled(link ghost.Link, run game.Result) ghost.Link {
	if link.Name == "" || run.Revealed {
		return link
	}
	puzzle, _ := mode.Find(link.Puzzle, p.words()) // one that is not there cannot be spoilt
	if p.Spoils(link.Name, puzzle, run) {
		link.Name = ""
	}
	return link
}

// Challenge returns the link that challenges a friend to beat the open round.
func (p *Player) Challenge(name string) (ghost.Link, error) {
	if p.round == nil {
		return ghost.Link{}, game.ErrOver
	}
	if name == ghost.Anonymous {
		name = ""
	}
	link := ghost.Link{Puzzle: p.Header().Puzzle, Name: name, Practice: p.Header().Practice && !p.InKnownDeal()}
	if rivals := p.Race().Rivals; len(rivals) > 0 { // an answer is about the sender's puzzle, not its stand-in
		link.Puzzle = rivals[0].Puzzle
	}
	var err error
	link.Ghost, err = ghost.Of(playedAs(link.Puzzle, p.round.Run()), p.words())
	return p.veiled(link, game.Result{}), err
}

// settleKnownDeal keeps the score of the game on a friend's racks, before another takes its place.
func (p *Player) settleKnownDeal() {
	if answer, err := ghost.Of(p.knownDeal(), p.words()); err == nil && (answer.Score() > 0 || p.jam.known.Over()) {
		p.editGhosts(mode.PastJamID(answer.Seed()), func(k *keptGhost) { k.Answer = answer })
	}
}
