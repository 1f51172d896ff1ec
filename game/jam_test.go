package game_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"wooords/game"
	"wooords/puzzles"
)

// winRack makes goal words until the next rack is dealt, and returns the last.
func winRack(t *testing.T, round *game.Round) game.Find {
	t.Helper()
	rack := round.Result().Rack
	for _, goal := range round.Result().Missed() {
		if round.Result().Stars > 0 {
			t.Fatalf("rack %d has a star and is still in play", rack)
		}
		if find := submit(t, round, goal); round.Result().Rack != rack {
			return find
		}
	}
	t.Fatalf("rack %d gave no star", rack)
	return game.Find{}
}

func TestJamLastsTwoMinutes(t *testing.T) {
	round := start(t, puzzles.JamID)
	round.Advance(2*time.Minute - ms)
	if round.Over() || round.TimeLeft() != ms {
		t.Errorf("over %t with %v left", round.Over(), round.TimeLeft())
	}
	round.Advance(time.Hour)
	if !round.Over() || round.TimeLeft() != 0 || round.Result().Time != 2*time.Minute {
		t.Errorf("over %t with %v left after %v", round.Over(), round.TimeLeft(), round.Result().Time)
	}
	if _, err := round.Submit(round.Result().Missed()[0], game.Typed); !errors.Is(err, game.ErrOver) {
		t.Errorf("a word after the bell = %v", err)
	}
	if !resume(t, round.Run(), round.Header()).Over() {
		t.Error("a relaunch brought the game back to life")
	}
}

func TestEachRackWonAddsASecondLess(t *testing.T) {
	round := start(t, puzzles.JamID)
	for won, reward := range []time.Duration{15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0} {
		before := round.TimeLeft()
		winRack(t, round)
		if got := round.TimeLeft() - before; got != reward*second {
			t.Errorf("rack %d added %v, want %v", won+1, got, reward*second)
		}
		got, dealt := round.Result(), puzzles.JamRack(round.Header().Seed, won+1)
		if got.RacksWon != won+1 || got.Puzzle.Letters != dealt.Letters || got.GoalFound != 0 || got.Share != 0 {
			t.Errorf("after rack %d: %d won, playing %s with %d found", won+1, got.RacksWon, got.Puzzle.Letters, got.GoalFound)
		}
	}
}

func TestASkipCostsFiveSecondsAndNoReward(t *testing.T) {
	round := start(t, puzzles.JamID)
	first := round.Result().Puzzle.Letters
	must(t, round.Skip())
	if got := round.Result(); round.TimeLeft() != 115*second || got.Rack != 2 || got.RacksWon != 0 || got.Puzzle.Letters == first {
		t.Errorf("%v left on rack %d, %s, with %d won", round.TimeLeft(), got.Rack, got.Puzzle.Letters, got.RacksWon)
	}
	winRack(t, round)
	if got := round.TimeLeft(); got != 130*second {
		t.Errorf("%v left, want 130s", got)
	}
	round.Advance(127 * second)
	must(t, round.Skip())
	if !round.Over() || round.TimeLeft() != 0 {
		t.Errorf("a skip with 3s left: over %t with %v left", round.Over(), round.TimeLeft())
	}
}

func TestTheMultiplierCarriesOverToTheNextRack(t *testing.T) {
	round := start(t, puzzles.JamID)
	last := winRack(t, round)
	must(t, round.Skip())
	if next := submit(t, round, round.Result().Missed()[0]); next.Multiplier < min(last.Multiplier+1, game.MaxMultiplier) {
		t.Errorf("×%d followed ×%d", next.Multiplier, last.Multiplier)
	}
}

func TestAWordScoresAgainOnALaterRack(t *testing.T) {
	round := start(t, puzzles.JamID)
	made := map[string]bool{}
	for range 200 {
		goal := round.Result().Missed()[0]
		submit(t, round, goal)
		if made[goal.String()] {
			return
		}
		made[goal.String()] = true
		if round.Result().GoalFound > 0 {
			winRack(t, round)
		}
	}
	t.Fatal("no word came up twice")
}

func TestJamHasNoHints(t *testing.T) {
	if err := start(t, puzzles.JamID).Hint(); !errors.Is(err, game.ErrWrongMode) {
		t.Errorf("Hint = %v", err)
	}
}

func TestALongerWordNeverLosesAnythingAndAlwaysReplays(t *testing.T) {
	both, replaced := 0, 0
	for seed := range uint64(300) {
		header := headerOf(t, puzzles.JamID, "phone")
		header.Seed = seed
		round := resume(t, nil, header)
		if _, err := round.SubmitLonger(round.Result().Missed()[0], game.Typed); err == nil {
			t.Fatal("a word was finished before any rack was won")
		}
		rack := round.Result().Puzzle
		winner := winRack(t, round)
		round.Advance(700 * ms)
		for _, entry := range dict.Solve(rack.Letters, rack.Key) {
			trial, before := resume(t, round.Run(), round.Header()), round.Result()
			find, err := trial.SubmitLonger(entry.Word(), game.Typed)
			after := trial.Result()
			switch {
			case err != nil && after.Score == before.Score:
				continue
			case err != nil, !strings.Contains(find.Word.String(), winner.Word.String()), find.Word != entry.Word(), find.Rack != 1:
				t.Fatalf("with seed %d, %s after %s gives %+v, %v", seed, entry.Word(), winner.Word, find, err)
			case after.Score <= before.Score || after.Rack != 2 || trial.TimeLeft() != round.TimeLeft() || replay(t, trial.Run()).Score != after.Score:
				t.Fatalf("with seed %d, %s turns %+v into %+v", seed, find.Word, before, after)
			case len(after.Finds) > len(before.Finds):
				both++
			default:
				replaced++
			}
		}
		must(t, round.Skip())
		for _, entry := range dict.Solve(rack.Letters, rack.Key) {
			if _, err := round.SubmitLonger(entry.Word(), game.Typed); err == nil {
				t.Fatalf("with seed %d, %s was finished after a skip", seed, entry.Word())
			}
		}
	}
	if both == 0 || replaced == 0 {
		t.Errorf("%d longer words joined the shorter and %d replaced it, and the test needs some of each", both, replaced)
	}
}
