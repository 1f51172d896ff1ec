package game

import (
	"cmp"
	"slices"

	"wooords/dictionary"
)

// combine adds up the tallies of a run's logs. Its law is that another log can
// only add: no word, point, star or crown is ever lost to a merge.
func combine(run Run, tallies []*tally) Result {
	// The goal words on show are those that the run began with.
	lead := slices.MinFunc(tallies, func(a, b *tally) int { return cmp.Compare(a.rack.dict.Version(), b.rack.dict.Version()) })
	r := Result{Puzzle: lead.rack.Puzzle, Finds: bestFinds(tallies), Rack: lead.racksDealt, RacksWon: lead.racksWon}
	foundValue := r.countFinds(&lead.rack)
	r.Share = float64(foundValue) / float64(max(1, lead.rack.goalValue))
	for i, t := range tallies {
		r.Hints += t.hints
		r.Revealed = r.Revealed || t.revealed
		for _, find := range t.finds {
			r.BestMultiplier = max(r.BestMultiplier, find.Multiplier)
		}
		if run[i].isAddendum() {
			continue
		}
		r.Time += max(run[i].Clock, t.lastEvent)
		// Two devices that began apart may have had different goal words.
		r.Stars = max(r.Stars, starsFor(foundValue, t.rack.goalValue))
		if t.rack.dict != lead.rack.dict && t.rack.Letters == lead.rack.Letters {
			r.BonusFound = max(r.BonusFound, countBonus(r.Finds, &t.rack))
		}
		r.crowned = r.crowned || allFoundBeforeHints(t.rack.Goal, tallies)
	}
	return r
}

// countFinds adds up r.Finds, and returns the value towards stars of those on a rack.
func (r *Result) countFinds(rack *rack) (foundValue int) {
	for i := range r.Finds {
		find := &r.Finds[i]
		r.Score += find.Points
		if !find.Hinted {
			r.UnhintedValue += find.FaceValue
		}
		if find.Rack != r.Rack {
			continue
		}
		foundValue += find.starValue
		find.Tier = rack.tierOf(find.Word, find.Tier)
		if find.Tier == dictionary.Goal {
			r.GoalFound++
		} else {
			r.BonusFound++
		}
	}
	return foundValue
}

func countBonus(finds []Find, rack *rack) (bonus int) {
	for _, find := range finds {
		if !rack.isGoal(find.Word) {
			bonus++
		}
	}
	return bonus
}

func allFoundBeforeHints(goal []dictionary.Word, tallies []*tally) bool {
	for _, word := range goal {
		if !slices.ContainsFunc(tallies, func(t *tally) bool { return t.rack.found[word] == foundBeforeHints }) {
			return false
		}
	}
	return len(goal) > 0
}

// bestFinds keeps one find of each word. A hint always costs points, so the
// best is unhinted whenever any is.
func bestFinds(tallies []*tally) []Find {
	best := slices.Clone(tallies[0].finds)
	if len(tallies) == 1 {
		return best
	}
	place := make(map[dictionary.Word]int, len(best))
	for i, find := range best {
		place[find.Word] = i
	}
	for _, t := range tallies[1:] {
		for _, find := range t.finds {
			i, seen := place[find.Word]
			if !seen {
				place[find.Word] = len(best)
				best = append(best, find)
				continue
			}
			// Versions of the dictionary may disagree on whether the word counts.
			starValue := max(best[i].starValue, find.starValue)
			if find.Points > best[i].Points {
				best[i] = find
			}
			best[i].starValue = starValue
		}
	}
	return best
}
