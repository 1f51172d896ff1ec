package stats

import (
	"wooords/dictionary"
	"wooords/game"
	"wooords/puzzles"
)

// An Achievement is a target and how near the player is to it. Achievements are
// derived from the history, so they need no saving and no merging.
type Achievement struct {
	Name, Task string
	Have, Need int
}

// Earned reports whether the target is reached.
func (a Achievement) Earned() bool { return a.Have >= a.Need }

// Achievements returns them all, roughly from the easiest.
func (s Stats) Achievements() []Achievement {
	nines := s.ByLength[dictionary.MaxLength]
	return []Achievement{
		{"It Sticks", "Earn your first star", s.Stars, 1},
		{"Full House", "Find a nine-letter word", nines, 1},
		{"On a Roll", "Raise the multiplier to ×5 in Jam", s.BestMultiplier, game.MaxMultiplier},
		{"Top Shelf", "Earn three stars on a puzzle", s.ByStars[game.MaxStars], 1},
		{"Clean Plate", "Win a crown", s.Crowns, 1},
		{"Gauntlet", "Earn a star on letters that you or a friend picked", s.Challenges, 1},
		{"Breakfast Club", "Keep a streak for 3 days", s.BestStreak, 3},
		{"Weekly Shop", "Keep a streak for 7 days", s.BestStreak, 7},
		{"Shopping List", "Find 250 words", s.Words, 250},
		{"Hidden Extras", "Find 50 bonus words", s.BonusWords, 50},
		{"Jam Jar", "Score 5,000 in Jam", s.BestJam, 5_000},
		{"Well Stocked", "Earn a star on 20 levels", s.LevelsWon, 20},
		{"Bright Spark", "Reach a Word IQ of 120", s.IQ, 120},
		{"Nine Lives", "Find nine nine-letter words", nines, 9},
		{"Jam Packed", "Score 20,000 in Jam", s.BestJam, 20_000},
		{"Long Life", "Keep a streak for 30 days", s.BestStreak, 30},
		{"Royal Icing", "Win 10 crowns", s.Crowns, 10},
		{"Fridge Poet", "Find 2,500 words", s.Words, 2_500},
		{"Brain Food", "Reach a Word IQ of 160", s.IQ, 160},
		{"Kitchen Sink", "Earn a star on every level", s.LevelsWon, puzzles.LevelCount},
	}
}
