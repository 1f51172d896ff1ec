// Package ghost has the ghost of a run, which is its times and points with no
// words, and the links in which one is sent to a friend.
package ghost

import (
	"errors"
	"slices"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/rules/mode"
	"wooords/puzzles"
)

const (
	// grain is what a score on the way is rounded down to. A word's exact points would hint at its letters.
	grain = 50

	maxSteps = 200
	maxScore = 9_999_999
	maxTime  = 100 * time.Hour
)

// ErrOldRules refuses a game of Jam that no new game can be compared with.
var ErrOldRules = errors.New("that game was played by older rules")

// A Ghost is how a run's score rose. Only its final score is exact. The zero Ghost is none.
type Ghost struct {
	rules int
	seed  uint64
	// steps rise in both time and score.
	steps []step
}

type step struct {
	at    time.Duration // in whole seconds
	score int
}

// Of returns the ghost of a run, scored by the latest rules. The play of several devices is laid end to end.
func Of(run game.Run, dict *dictionary.Dictionary) (Ghost, error) {
	g := Ghost{rules: game.RulesVersion}
	result, err := g.Judge(run, dict)
	if err != nil {
		return Ghost{}, err
	}
	g.seed = run[0].Seed

	// A word may be made on two devices, and scores once; or on two of Jam's racks, and scores twice.
	unplaced := map[dictionary.Word][]int{}
	for _, find := range result.Finds {
		unplaced[find.Word] = append(unplaced[find.Word], find.Points)
	}
	var earlier time.Duration
	score := 0
	for _, log := range run {
		played := log.Clock
		for _, event := range log.Events {
			played = max(played, event.At)
			if points := unplaced[event.Word]; event.Kind == game.WordEvent && len(points) > 0 {
				score, unplaced[event.Word] = score+points[0], points[1:]
				g.reach(min(earlier+event.At, result.Time), score, result.Score)
			}
		}
		earlier += played
	}
	return g.thinned(maxSteps), nil
}

// reach adds a step, unless rounding leaves nothing of it.
func (g *Ghost) reach(at time.Duration, score, final int) {
	if score < final {
		score -= score % grain
	}
	next := step{min(at, maxTime).Truncate(time.Second), min(score, maxScore)}
	switch last := len(g.steps) - 1; {
	case next.score <= g.Score():
	case last >= 0 && next.at <= g.steps[last].at:
		g.steps[last].score = next.score
	default:
		g.steps = append(g.steps, next)
	}
}

// Judge scores a run by the ghost's rules, so that the two can be compared.
func (g Ghost) Judge(run game.Run, dict *dictionary.Dictionary) (game.Result, error) {
	if len(run) == 0 || !mode.Of(run[0].Puzzle).Dealt() {
		return game.Rescore(run, puzzles.Puzzle{}, dict, g.rules)
	}
	result, err := game.Replay(run, dict)
	if err == nil && result.Rules != g.rules {
		return game.Result{}, ErrOldRules
	}
	return result, err
}

// IsZero reports whether there is no ghost. That of a run with no points is not zero.
func (g Ghost) IsZero() bool { return g.rules == 0 }

// Rules returns the version of the rules that the ghost is scored by.
func (g Ghost) Rules() int { return g.rules }

// Seed returns what dealt the racks of a game of Jam, and is 0 for any other run.
func (g Ghost) Seed() uint64 { return g.seed }

// Score returns the final score.
func (g Ghost) Score() int { return g.ScoreAt(maxTime) }

// ScoreAt returns the score after so much play.
func (g Ghost) ScoreAt(played time.Duration) int {
	for _, step := range slices.Backward(g.steps) {
		if step.at <= played {
			return step.score
		}
	}
	return 0
}

// thinned keeps the last step and, of the others, those whose loss would show most.
func (g Ghost) thinned(steps int) Ghost {
	g.steps = slices.Clone(g.steps)
	for len(g.steps) > max(steps, 1) {
		least := 0
		for i := range len(g.steps) - 1 {
			if g.lossOf(i) < g.lossOf(least) {
				least = i
			}
		}
		g.steps = slices.Delete(g.steps, least, least+1)
	}
	return g
}

// lossOf returns the points that would come late without a step, times how late.
func (g Ghost) lossOf(i int) float64 {
	gain := g.steps[i].score
	if i > 0 {
		gain -= g.steps[i-1].score
	}
	return float64(gain) * (g.steps[i+1].at - g.steps[i].at).Seconds()
}
