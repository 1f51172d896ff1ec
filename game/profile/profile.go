// Package profile holds a player's progress, and merges two copies of it
// without losing anything.
//
// A [Profile] stores only logs and maxima. Stars, streaks and Word IQ are
// derived from it by [Summarise], so they come out the same on every device.
package profile

import (
	"cmp"
	"maps"

	"wooords/game"
	"wooords/puzzles"
)

// A Profile is all of a player's progress, or any part of it. The zero value
// is a new player.
type Profile struct {
	// Records holds every level, daily and challenge that was played, and each past game of Jam.
	Records map[puzzles.ID]Record
	BestJam Jam
}

// A Record is a player's history with one puzzle.
type Record struct {
	Ranked game.Run
	// Practice is the latest run of those played again, and Attempt counts them.
	Practice game.Run
	Attempt  int
	// PracticeStars is the most that any practice run has earned.
	PracticeStars int
}

// A Jam is one game of Jam. Its score is kept beside the log so that merging
// needs no dictionary.
type Jam struct {
	Score int
	Log   game.Log
}

// Played reports whether j is a game rather than the zero value.
func (j Jam) Played() bool { return j.Log.Puzzle != "" }

// Merge adds other to p, in time proportional to the size of other. Merging is
// commutative, associative and idempotent. It reports whether p changed.
func (p *Profile) Merge(other Profile) (changed bool) {
	for id, theirs := range other.Records {
		ours, known := p.Records[id]
		if merged := ours.merge(theirs); !known || !merged.equal(ours) {
			if p.Records == nil {
				p.Records = map[puzzles.ID]Record{}
			}
			p.Records[id], changed = merged, true
		}
	}
	if p.BestJam.compare(other.BestJam) < 0 {
		p.BestJam, changed = other.BestJam, true
	}
	return changed
}

// Clone returns a copy that later merges into p leave alone.
func (p Profile) Clone() Profile {
	p.Records = maps.Clone(p.Records)
	return p
}

// Equal reports whether two profiles hold the same progress.
func (p Profile) Equal(other Profile) bool {
	return p.BestJam.compare(other.BestJam) == 0 && maps.EqualFunc(p.Records, other.Records, Record.equal)
}

func (r Record) merge(other Record) Record {
	merged := Record{
		Ranked:        r.Ranked.Merge(other.Ranked),
		Attempt:       max(r.Attempt, other.Attempt),
		PracticeStars: max(r.PracticeStars, other.PracticeStars),
	}
	for _, side := range [...]Record{r, other} {
		if side.Attempt == merged.Attempt {
			merged.Practice = merged.Practice.Merge(side.Practice)
		}
	}
	return merged
}

func (r Record) equal(other Record) bool {
	return r.Attempt == other.Attempt && r.PracticeStars == other.PracticeStars &&
		r.Ranked.Equal(other.Ranked) && r.Practice.Equal(other.Practice)
}

func (j Jam) compare(other Jam) int {
	return cmp.Or(cmp.Compare(j.Score, other.Score), j.Log.Compare(other.Log))
}
