package session

import (
	"slices"

	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/records"
	"wooords/puzzles"
)

// jams is what the session keeps of Jam, besides an open game.
type jams struct {
	// left is an unfinished game, while another puzzle is open.
	left *game.Round
	// displaced has the games that the latest deal put in the past. They reach the disk with the session.
	displaced profile.Profile
}

// Unfinished returns the game of Jam that can be played on, open or not, or nil. It is for reading only.
func (p *Player) Unfinished() *game.Round {
	if p.Mode().Dealt() && !p.Over() {
		return p.round
	}
	return p.jam.left
}

// deal starts a new game. It gives up the unfinished one, and may beat a best that
// the first release kept nowhere else, so both become past games.
func (p *Player) deal(header game.Header) error {
	p.jam.displaced = records.PastGame(p.progress.history.Part(puzzles.JamID).BestJam.Log)
	if left := p.Unfinished(); left != nil {
		p.jam.displaced.Merge(records.PastGame(left.Run()[0]))
	}
	p.progress.add(p.jam.displaced, p.words())
	header.Seed = p.random.Uint64()
	return p.open(nil, header, 0)
}

// dropOvertakenJam forgets the game that was left, if another window has played it further.
func (p *Player) dropOvertakenJam() {
	if p.jam.left == nil {
		return
	}
	left := p.jam.left.Run()[0]
	further := func(log game.Log) bool { return log.Clock > left.Clock || len(log.Events) > len(left.Events) }
	if slices.ContainsFunc(p.progress.record(mode.PastJamID(left.Seed)).Ranked, further) {
		p.jam.left = nil
	}
}

// Best returns the best game of a mode whose racks are dealt: its header and its score.
func (p *Player) Best(id puzzles.ID) (game.Header, int) {
	record, score, _ := records.Get(p.progress.history.Part(id), id)
	if len(record.Ranked) == 0 {
		return game.Header{}, 0
	}
	return record.Ranked[0].Header, score
}
