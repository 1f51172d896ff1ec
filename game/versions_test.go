package game_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/testkit/dictionaries"
	"wooords/puzzles"
)

// newWord can be made in the puzzle wonderful, and is in no published dictionary.
var newWord = dictionaries.Change{Word: "wolfen", Tier: dictionary.Goal}

func resumeWith(t *testing.T, words *dictionary.Dictionary, run game.Run, header game.Header) *game.Round {
	t.Helper()
	round, err := game.Play(run, header, words)
	must(t, err)
	return round
}

func findAll(t *testing.T, round *game.Round) {
	t.Helper()
	for _, goal := range round.Result().Missed() {
		round.Advance(second)
		submit(t, round, goal)
	}
}

func TestPlayingOnInALaterReleaseKeepsARunReadableByAnEarlier(t *testing.T) {
	next, old := dictionaries.Next(t), start(t, puzzles.LevelID(1))
	submitAll(t, old, "help", "hope", "telephone")
	for _, device := range []string{"phone", "laptop"} {
		updated := resumeWith(t, next, old.Run(), headerOf(t, puzzles.LevelID(1), device))
		if got := replay(t, old.Run().Merge(updated.Run())); !reflect.DeepEqual(got, old.Result()) {
			t.Errorf("opened on the %s, %+v became %+v", device, old.Result(), got)
		}
		must(t, updated.Hint())
		submitAll(t, updated, "phone")
		if got := replay(t, old.Run().Merge(updated.Run())); !reflect.DeepEqual(got, updated.Result()) {
			t.Errorf("played on the %s, %+v reads as %+v", device, updated.Result(), got)
		}
	}
}

func TestANewRunBeginsWithTheLatestVersions(t *testing.T) {
	next := dictionaries.Next(t, newWord)
	round := resumeWith(t, next, nil, headerOf(t, wonderful, "phone"))
	if got := round.Header(); got.Rules != game.RulesVersion || got.Dictionary != next.Version() || !slices.Contains(round.Result().Missed(), word(newWord.Word)) {
		t.Errorf("it began as %+v, with the goal words %v", got, round.Result().Missed())
	}
}

func TestANewWordScoresInAnOldRunAndRaisesNoOtherMove(t *testing.T) {
	old := start(t, wonderful)
	submitAll(t, old, "flow")
	if err := old.Check(word(newWord.Word)); !errors.Is(err, game.ErrNotAWord) {
		t.Fatalf("before the update, the new word gives %v", err)
	}
	updated := resumeWith(t, dictionaries.Next(t, newWord), old.Run(), old.Header())
	submitAll(t, updated, newWord.Word, "wolf")

	got := updated.Result()
	if got.GoalFound != 2 || got.BonusFound != 1 || got.Time != 3*second || !slices.Equal(got.Puzzle.Goal, old.Result().Puzzle.Goal) {
		t.Errorf("the updated game has %+v", got)
	}
	readable := slices.DeleteFunc(old.Run().Merge(updated.Run()), func(log game.Log) bool { return log.Dictionary > dict.Version() })
	if got := replay(t, readable); !got.Has(word("flow")) || !got.Has(word("wolf")) {
		t.Errorf("the earlier game has %+v", got.Finds)
	}
}

func TestARoundEqualsItsReplayAcrossAnUpdate(t *testing.T) {
	added := []dictionaries.Change{newWord, {Word: "dwolf", Tier: dictionary.Bonus}, {Word: "flowen", Tier: dictionary.Bonus}}
	next := dictionaries.Next(t, append(added, dictionaries.Change{Word: "flower", Tier: dictionary.Bonus})...)
	forSeeds(t, 60, func(random *rand.Rand) {
		round := start(t, wonderful)
		for range random.IntN(3) {
			move(t, round, random)
		}
		for i := range 20 {
			if i%5 == 0 {
				round = resumeWith(t, next, round.Run(), headerOf(t, wonderful, []string{"phone", "laptop"}[random.IntN(2)]))
			}
			before := round.Result()
			if random.IntN(3) > 0 {
				move(t, round, random)
			} else if w := word(added[random.IntN(len(added))].Word); round.Check(w) == nil {
				round.Advance(second)
				submit(t, round, w)
			}
			got := round.Result()
			if want, err := game.Replay(round.Run(), next); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("the round has %+v\nits replay %+v, %v", got, want, err)
			}
			if got.Score < before.Score || got.Stars < before.Stars || got.Time < before.Time {
				t.Errorf("%+v\nfell to %+v", before, got)
			}
		}
	})
}

func TestAStoredJamReplaysAfterTheFlagsOfItsWordsAreCorrected(t *testing.T) {
	round := start(t, puzzles.JamID)
	var corrections []dictionaries.Change
	for round.Result().RacksWon < 2 {
		puzzle := round.Result().Puzzle
		answers := dict.Solve(puzzle.Letters, puzzle.Key)
		entry := answers[slices.IndexFunc(answers, func(e dictionary.Entry) bool { return round.Check(e.Word()) == nil })]
		submit(t, round, entry.Word())
		corrections = append(corrections, dictionaries.Change{Word: entry.Word().String(), Tier: entry.Tier(), AddsS: !entry.AddsS()})
	}
	if got, err := game.Replay(round.Run(), dictionaries.Next(t, corrections...)); err != nil || !reflect.DeepEqual(got, round.Result()) {
		t.Errorf("it replays as %+v, %v", got, err)
	}
}

func TestAChallengeKeepsItsGoalWordsAndItsCrownWhenTiersMove(t *testing.T) {
	round := start(t, wonderful)
	findAll(t, round)
	moves := []dictionaries.Change{{Word: "dowf", Tier: dictionary.Goal}}
	for _, goal := range round.Result().Puzzle.Goal { // which leaves too few for a new challenge
		moves = append(moves, dictionaries.Change{Word: goal.String(), Tier: dictionary.Bonus})
	}
	next := dictionaries.Next(t, moves...)
	known, err := puzzles.Find(wonderful, next)
	must(t, err)
	if got, err := game.ReplayKnown(round.Run(), known, next); err != nil || !got.Crown() || !reflect.DeepEqual(got, round.Result()) {
		t.Errorf("it replays as %+v, %v", got, err)
	}
}

func TestACrownStaysWhateverAnOfflineDeviceDid(t *testing.T) {
	laptop := resume(t, nil, headerOf(t, wonderful, "laptop"))
	submitAll(t, laptop, "flow", "wolf")
	phone := resume(t, laptop.Run(), headerOf(t, wonderful, "phone"))
	findAll(t, phone)

	must(t, laptop.Hint())
	must(t, laptop.Reveal())
	if got := replay(t, phone.Run().Merge(laptop.Run())); !got.Crown() || got.Hints != 1 {
		t.Errorf("the merge has %+v", got)
	}
}

func TestLogsThatBeganAChallengeWithDifferentWordsLoseNothingToEachOther(t *testing.T) {
	next := dictionaries.Next(t, dictionaries.Change{Word: "flower", Tier: dictionary.Bonus}, dictionaries.Change{Word: "dowf", Tier: dictionary.Goal})
	for _, secondDevice := range []string{"laptop", "phone"} { // or a second window
		for winner, bonus := range []string{"dowf", "flower"} {
			rounds := []*game.Round{start(t, wonderful), resumeWith(t, next, nil, headerOf(t, wonderful, secondDevice))}
			findAll(t, rounds[winner])
			submitAll(t, rounds[winner], bonus)
			submitAll(t, rounds[1-winner], "wolf")
			got, err := game.Replay(rounds[0].Run().Merge(rounds[1].Run()), next)
			if err != nil || !got.Crown() || got.Stars != game.MaxStars || got.BonusFound == 0 || got.Time < rounds[winner].Result().Time {
				t.Errorf("won in log %d beside the %s's, the merge has %+v, %v", winner, secondDevice, got, err)
			}
		}
	}
}

func TestANewWordAsADevicesFirstMoveLeavesTheRunAtItsVersion(t *testing.T) {
	next, opened := dictionaries.Next(t, newWord), start(t, wonderful)
	updated := resumeWith(t, next, opened.Run(), opened.Header())
	submitAll(t, updated, newWord.Word)
	findAll(t, updated)
	readable := slices.DeleteFunc(updated.Run(), func(log game.Log) bool { return log.Dictionary > dict.Version() })
	if got := replay(t, readable); !got.Crown() || !slices.Equal(updated.Result().Puzzle.Goal, opened.Result().Puzzle.Goal) {
		t.Errorf("the earlier game has %+v, and the later %+v", got, updated.Result())
	}
}

func TestAHintThatADeviceKnowsOfRulesOutTheCrownThereToo(t *testing.T) {
	laptop := resume(t, nil, headerOf(t, wonderful, "laptop"))
	must(t, laptop.Hint())
	phone := resume(t, laptop.Run(), headerOf(t, wonderful, "phone"))
	findAll(t, phone)
	if got := replay(t, phone.Run()); got.Crown() || !got.Complete() {
		t.Errorf("the run has %+v", got)
	}
}
