package player

import (
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/puzzles"
)

// Stats are totals over the ranked runs, and the best game of Jam.
type Stats struct {
	Puzzles, Words, BonusWords int
	Stars, LevelStars, Crowns  int
	LevelsWon, Dailies         int
	Challenges                 int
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

// Stats adds up the history. It looks at every word ever found, so it is not
// for every frame.
func (p *Player) Stats() Stats { return p.history.stats(p.today) }

func (h *History) stats(today puzzles.Date) Stats {
	s := Stats{Streak: h.summary.Streak(today), BestStreak: h.summary.BestStreak(), BestJam: h.profile.BestJam.Score}
	s.IQ, _ = game.WordIQ(h.iqValue)
	for id, standing := range h.summary {
		result := standing.Ranked
		if len(result.Finds) == 0 && !result.Revealed {
			continue
		}
		s.Puzzles++
		s.Words += len(result.Finds)
		s.BonusWords += result.BonusFound
		s.Stars += standing.Stars
		s.ByStars[standing.Stars]++
		s.Time += result.Time
		s.BestMultiplier = max(s.BestMultiplier, result.BestMultiplier)
		if result.Crown() {
			s.Crowns++
		}
		if standing.Stars > 0 {
			s.countWin(id.Mode(), standing.Stars)
		}
		s.countFinds(result.Finds)
	}
	return s
}

func (s *Stats) countWin(mode puzzles.Mode, stars int) {
	switch mode {
	case puzzles.Classic:
		s.LevelsWon++
		s.LevelStars += stars
	case puzzles.Daily:
		s.Dailies++
	default:
		s.Challenges++
	}
}

func (s *Stats) countFinds(finds []game.Find) {
	for _, find := range finds {
		s.ByLength[find.Word.Len()]++
		better := find.Points > s.BestWord.Points || find.Points == s.BestWord.Points && find.Word < s.BestWord.Word
		if better && find.Tier != dictionary.Hidden {
			s.BestWord = find
		}
	}
}
