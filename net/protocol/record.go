package protocol

import (
	"fmt"
	"slices"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/records"
	"wooords/puzzles"
)

// A Record is a player's history with one puzzle, and the unit of sync. That of
// Jam has the best game as its one ranked log.
type Record struct {
	Puzzle        puzzles.ID `json:"puzzle"`
	Ranked        []Log      `json:"ranked,omitempty"`
	Practice      []Log      `json:"practice,omitempty"`
	Attempt       int        `json:"attempt,omitempty"`
	PracticeStars int        `json:"practiceStars,omitempty"`
	// JamScore is for devices to merge by. The server works out its own.
	JamScore int `json:"jamScore,omitempty"`
}

// A Log is a [game.Log], less what its place in a record says.
type Log struct {
	Device     string       `json:"device"`
	Letters    string       `json:"letters,omitempty"`
	Key        string       `json:"key,omitempty"`
	Seed       uint64       `json:"seed,omitempty,string"`
	Rules      int          `json:"rules"`
	Dictionary int          `json:"dictionary"`
	Began      puzzles.Date `json:"began"`
	Millis     int64        `json:"millis"`
	Events     []Event      `json:"events,omitempty"`
}

// An Event is a [game.Event]. Kind and Input stay numbers, so that those of a
// later release pass through an earlier one unchanged.
type Event struct {
	Kind   game.EventKind `json:"kind"`
	Millis int64          `json:"millis"`
	Word   string         `json:"word,omitempty"`
	Input  game.Input     `json:"input,omitempty"`
}

// RecordOf returns what a profile has of one puzzle.
func RecordOf(p profile.Profile, id puzzles.ID) Record {
	r, bestScore, _ := records.Get(p, id)
	return Record{
		Puzzle: id, Ranked: packRun(r.Ranked), Practice: packRun(r.Practice),
		Attempt: r.Attempt, PracticeStars: r.PracticeStars, JamScore: bestScore,
	}
}

func packRun(run game.Run) []Log {
	logs := slices.Grow([]Log(nil), len(run))
	for _, log := range run {
		packed := Log{
			Device: log.Device, Letters: log.Letters.String(), Seed: log.Seed, Rules: log.Rules, Dictionary: log.Dictionary,
			Began: log.Began, Millis: log.Clock.Milliseconds(), Events: slices.Grow([]Event(nil), len(log.Events)),
		}
		if log.Key != 0 {
			packed.Key = string(rune(log.Key))
		}
		for _, e := range log.Events {
			packed.Events = append(packed.Events, Event{e.Kind, e.At.Milliseconds(), e.Word.String(), e.Input})
		}
		logs = append(logs, packed)
	}
	return logs
}

// Profile returns a profile that holds just this record. It checks only that
// each value can be held, and leaves the moves for the rules to judge.
func (r Record) Profile() (profile.Profile, error) {
	ranked, err := unpackRun(r.Ranked, r.Puzzle, false)
	if err != nil {
		return profile.Profile{}, err
	}
	if mode.Of(r.Puzzle).KeepsBest() && len(ranked) != 1 {
		return profile.Profile{}, fmt.Errorf("a game of Jam is one log, not %d", len(ranked))
	}
	practice, err := unpackRun(r.Practice, r.Puzzle, true)
	if err != nil {
		return profile.Profile{}, err
	}
	record := profile.Record{Ranked: ranked, Practice: practice, Attempt: r.Attempt, PracticeStars: r.PracticeStars}
	return records.Profile(r.Puzzle, record, r.JamScore), nil
}

func unpackRun(logs []Log, id puzzles.ID, practice bool) (game.Run, error) {
	var run game.Run
	for _, packed := range logs {
		log, err := packed.Unpack(id, practice)
		if err != nil {
			return nil, err
		}
		run = append(run, log)
	}
	return run, nil
}

// Unpack returns the log as the rules take it.
func (l Log) Unpack(id puzzles.ID, practice bool) (log game.Log, err error) {
	log.Header = game.Header{
		Puzzle: id, Seed: l.Seed, Rules: l.Rules, Dictionary: l.Dictionary, Began: l.Began, Practice: practice, Device: l.Device,
	}
	if len(l.Key) > 1 {
		return game.Log{}, fmt.Errorf("the key %.12q is not one letter", l.Key)
	} else if l.Key != "" {
		log.Key = l.Key[0]
	}
	if log.Letters, log.Clock, err = unpackWordAt(l.Letters, l.Millis); err != nil {
		return game.Log{}, err
	}
	log.Events = slices.Grow(log.Events, len(l.Events))
	for i, e := range l.Events {
		event := game.Event{Kind: e.Kind, Input: e.Input}
		if event.Word, event.At, err = unpackWordAt(e.Word, e.Millis); err != nil {
			return game.Log{}, fmt.Errorf("move %d: %w", i+1, err)
		}
		log.Events = append(log.Events, event)
	}
	return log, nil
}

// longestPlay keeps the sum of a run's times far from overflowing.
const longestPlay = 5 * 365 * 24 * time.Hour

func unpackWordAt(text string, millis int64) (word dictionary.Word, at time.Duration, err error) {
	if millis < 0 || millis > longestPlay.Milliseconds() {
		return 0, 0, fmt.Errorf("a time of %d ms is out of range", millis)
	}
	err = word.UnmarshalText([]byte(text))
	return word, time.Duration(millis) * time.Millisecond, err
}
