// Package stats adds up a history into statistics and achievements.
package stats

import (
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/rules/mode"
	"wooords/puzzles"
)

// Stats are totals over the ranked runs. A game of Jam adds its words and its time, but is no puzzle.
type Stats struct {
	Puzzles, Words, BonusWords int
	Stars, Crowns              int
	LevelsWon, Challenges      int
	// ByLength counts words by their length, and ByStars puzzles by their stars.
	ByLength [dictionary.MaxLength + 1]int
	ByStars  [game.MaxStars + 1]int

	BestWord       game.Find
	BestMultiplier int
	Streak         int
	BestStreak     int
	BestJam        int
	IQ             int
	Time           time.Duration
}

// Begun reports whether a run has been played, and not merely opened.
func Begun(run game.Result) bool { return len(run.Finds) > 0 || run.Revealed }

// Finished reports whether a run has nothing left to find, or has been ended.
func Finished(run game.Result) bool { return run.Revealed || run.Complete() }

// BestGame returns the record and the score of the best game of Jam under a version of the rules.
func BestGame(summary profile.Summary, rules int) (best puzzles.ID, score int) {
	for id, standing := range summary {
		r := standing.Ranked
		if r.Rack > 0 && r.Rules == rules && (r.Score > score || r.Score == score && id < best) {
			best, score = id, r.Score
		}
	}
	return best, score
}

// Of adds up a history, given its summary and the score kept with its BestJam. It
// looks at every word ever found, so it is not for every frame.
func Of(summary profile.Summary, bestJam int, today puzzles.Date) Stats {
	s := Stats{Streak: summary.Streak(today), BestStreak: summary.BestStreak(), BestJam: bestJam}
	s.IQ, _ = game.WordIQ(summary.IQValue())
	for id, standing := range summary {
		result := standing.Ranked
		if !Begun(result) {
			continue
		}
		s.countPlay(result, mode.Of(id))
		if mode.Of(id).Dealt() {
			s.BestJam = max(s.BestJam, result.Score)
			continue
		}
		s.Puzzles++
		s.Stars += standing.Stars
		s.ByStars[standing.Stars]++
		if result.Crown() {
			s.Crowns++
		}
		if standing.Stars > 0 {
			s.countWin(id.Mode())
		}
	}
	return s
}

func (s *Stats) countWin(kind puzzles.Mode) {
	switch kind {
	case puzzles.Classic:
		s.LevelsWon++
	case puzzles.Challenge:
		s.Challenges++
	default:
	}
}

func (s *Stats) countPlay(result game.Result, played *mode.Mode) {
	s.Time += result.Time
	s.Words += len(result.Finds)
	s.BestMultiplier = max(s.BestMultiplier, result.BestMultiplier)
	for _, find := range result.Finds {
		s.ByLength[find.Word.Len()]++
		if played.Stepped { // a rung is neither a bonus word nor worth anything by itself
			continue
		}
		if find.Tier != dictionary.Goal {
			s.BonusWords++
		}
		better := find.Points > s.BestWord.Points || find.Points == s.BestWord.Points && find.Word < s.BestWord.Word
		if better && find.Tier != dictionary.Hidden {
			s.BestWord = find
		}
	}
}
