package ghost

import (
	"encoding/json"
	"errors"
	"reflect"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/rules/mode"
	"wooords/puzzles"
)

const wonderful puzzles.ID = "deflnoruw/w"

var dict = dictionary.Embedded()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// play makes up to so many goal words, with a pause before each.
func play(id puzzles.ID, header game.Header, words int, pause time.Duration) *game.Round {
	puzzle := must(mode.Find(id, dict))
	header.Puzzle, header.Letters, header.Key = id, puzzle.Letters, puzzle.Key
	var begun game.Run
	if header.Rules != 0 {
		begun = game.Run{{Header: header}}
	}
	round := must(game.Play(begun, header, dict))
	for range words {
		round.Advance(pause)
		for _, word := range round.Result().Puzzle.Solution() {
			if _, err := round.Submit(word, game.Typed); err == nil {
				break
			}
		}
	}
	return round
}

func ghostOf(round *game.Round) Ghost { return must(Of(round.Run(), dict)) }

func TestAGhostFollowsItsRunButOnlyItsFinalScoreIsExact(t *testing.T) {
	const words, pause = 12, 7 * time.Second
	for _, id := range []puzzles.ID{wonderful, "level/40", "daily/2026-12-25", "twist/1", "twist/2", "twist/3", "twist/4", "twist/5", puzzles.JamID} {
		whole := play(id, game.Header{}, words, pause)
		g, final := ghostOf(whole), whole.Result().Score
		if g.Score() != final || final == 0 {
			t.Errorf("%s: the ghost ends on %d and its run on %d", id, g.Score(), final)
		}
		for n := range words + 1 {
			want := play(id, game.Header{}, n, pause).Result().Score
			if want < final {
				want -= want % grain
			}
			if got := g.ScoreAt(time.Duration(n) * pause); got != want {
				t.Errorf("%s: after %d words the ghost has %d, want %d", id, n, got, want)
			}
		}
	}
}

func TestTwoDevicesPlayIsLaidEndToEndAndAWordCountsOnce(t *testing.T) {
	run := play(wonderful, game.Header{Device: "a"}, 2, time.Minute).Run().Merge(play(wonderful, game.Header{Device: "b"}, 4, time.Minute).Run())
	g, final := must(Of(run, dict)), must(game.Replay(run, dict)).Score
	if g.ScoreAt(4*time.Minute) != g.ScoreAt(2*time.Minute) || g.ScoreAt(6*time.Minute-time.Second) >= final || g.ScoreAt(6*time.Minute) != final {
		t.Errorf("the steps to %d are %v", final, g.steps)
	}
}

func TestSpeedUnderRules1GainsAGhostNothing(t *testing.T) {
	hasty, steady := play(wonderful, game.Header{Rules: 1, Dictionary: 1}, 8, time.Second), play(wonderful, game.Header{}, 8, time.Minute)
	if hasty.Result().Score <= steady.Result().Score {
		t.Fatal("the old run has no multiplier")
	}
	if got, want := ghostOf(hasty).Score(), steady.Result().Score; got != want {
		t.Errorf("the same words came to %d and %d", got, want)
	}
	if _, err := Of(play(puzzles.JamID, game.Header{Rules: 1, Dictionary: 1}, 3, time.Second).Run(), dict); !errors.Is(err, ErrOldRules) {
		t.Errorf("a Jam under rules 1 gave %v", err)
	}
}

func TestAGhostSitsInJSON(t *testing.T) {
	for _, want := range []Ghost{{}, ghostOf(play(wonderful, game.Header{}, 0, 0)), ghostOf(play(puzzles.JamID, game.Header{Seed: 1<<64 - 1}, 30, time.Second))} {
		var got Ghost
		if err := json.Unmarshal(must(json.Marshal(want)), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%v came back as %v, %v", want, got, err)
		}
	}
}

func expectSound(t *testing.T, g Ghost) {
	t.Helper()
	var before step
	for i, next := range g.steps {
		if i >= maxSteps || next.score <= before.score || next.score > maxScore || next.at < before.at || next.at > maxTime {
			t.Fatalf("the steps are %v", g.steps)
		}
		before = next
	}
	var again Ghost
	if err := again.UnmarshalText(must(g.MarshalText())); err != nil || !reflect.DeepEqual(again, g) {
		t.Fatalf("%v came back as %v, %v", g, again, err)
	}
}

func FuzzUnmarshalText(f *testing.F) {
	f.Add(must(ghostOf(play(puzzles.JamID, game.Header{Seed: 1 << 63}, 9, time.Second)).MarshalText()))
	f.Add([]byte("2zzzzzzzzzzzzzzzzf00"))
	f.Fuzz(func(t *testing.T, text []byte) {
		var g Ghost
		if g.UnmarshalText(text) == nil {
			expectSound(t, g)
		}
	})
}
