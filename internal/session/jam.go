package session

import (
	"fmt"
	"slices"

	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/records"
	"wooords/internal/rules/stats"
	"wooords/internal/save"
	"wooords/puzzles"
)

// jams is what the session keeps of Jam, besides an open game.
type jams struct {
	// left is an unfinished game, while another puzzle is open.
	left *game.Round
	// displaced has the games that the latest deal put in the past. They reach the disk with the session.
	displaced profile.Profile
	// known is the latest game on a friend's racks, open or not. It is practice, and no part of the history.
	known *game.Round
}

// isKnownDeal reports whether a game's seed came from a friend, so that its racks could have been learnt.
func isKnownDeal(header game.Header) bool { return header.Practice && mode.Of(header.Puzzle).Dealt() }

// InKnownDeal reports whether the open round is a game of Jam on a friend's racks.
func (p *Player) InKnownDeal() bool { return isKnownDeal(p.Header()) }

func (p *Player) knownDeal() game.Run {
	if p.jam.known == nil {
		return nil
	}
	return p.jam.known.Run()
}

// beginKnownDeal opens the game on a friend's racks, where it was left if it is the latest.
func (p *Player) beginKnownDeal(seed uint64) error {
	if known := p.jam.known; known != nil && known.Header().Seed == seed {
		p.setRound(known, 0)
		return nil
	}
	p.settleKnownDeal()
	return p.open(nil, game.Header{Puzzle: puzzles.JamID, Seed: seed, Practice: true}, 0)
}

// resumeKnownDeal takes up a saved session's game on a friend's racks, and opens it if it was open.
func (p *Player) resumeKnownDeal(session save.Session) error {
	if len(session.KnownDeal) != 1 || !isKnownDeal(session.KnownDeal[0].Header) {
		return nil
	}
	known, err := game.Play(session.KnownDeal, session.KnownDeal[0].Header, p.words())
	if err != nil {
		return fmt.Errorf("your game on a friend’s racks cannot be opened: %w", err)
	}
	p.jam.known = known
	if session.Puzzle == puzzles.JamID && session.Practice {
		p.setRound(known, 0)
	}
	return nil
}

// Unfinished returns the player's own game of Jam that can be played on, open or not, or nil. It is for reading only.
func (p *Player) Unfinished() *game.Round {
	if p.Mode().Dealt() && !p.InKnownDeal() && !p.Over() {
		return p.round
	}
	return p.jam.left
}

// deal starts a new game, and makes a record of the unfinished one. So it does of the
// best game under rules 1, which the first release kept nowhere else and may yet replace.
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

// BestGame returns the record and the score of the best game of Jam under a version of the rules.
func (p *Player) BestGame(rules int) (puzzles.ID, int) {
	return stats.BestGame(p.progress.summary, rules)
}

// OldBestScore returns the best score in Jam under the latest of the earlier rules that has one.
func (p *Player) OldBestScore() (score int) {
	for rules := game.RulesVersion - 1; rules >= 1 && score == 0; rules-- {
		_, score = p.BestGame(rules)
	}
	return score
}
