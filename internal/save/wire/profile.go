package wire

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/puzzles"
)

// PackProfile returns the stored form of p. Equal profiles give equal bytes.
func PackProfile(p profile.Profile) Profile {
	packed := Profile{JamScore: p.BestJam.Score}
	if p.BestJam.Played() {
		packed.JamLog = new(packLog(p.BestJam.Log))
	}
	for _, id := range slices.Sorted(maps.Keys(p.Records)) {
		record := p.Records[id]
		packed.Records = append(packed.Records, Record{
			Puzzle:        string(id),
			Ranked:        PackRun(record.Ranked),
			Practice:      PackRun(record.Practice),
			Attempt:       record.Attempt,
			PracticeStars: record.PracticeStars,
		})
	}
	return packed
}

// PackRun returns the stored form of a run.
func PackRun(run game.Run) []Log {
	logs := make([]Log, len(run))
	for i, log := range run {
		logs[i] = packLog(log)
	}
	return logs
}

func packLog(log game.Log) Log {
	events := make([]Event, len(log.Events))
	for i, e := range log.Events {
		events[i] = Event{Kind: uint8(e.Kind), AtMillis: e.At.Milliseconds(), Word: e.Word.String(), Input: uint8(e.Input)}
	}
	return Log{
		Puzzle:      string(log.Puzzle),
		Letters:     log.Letters.String(),
		Key:         log.Key,
		Seed:        log.Seed,
		Rules:       log.Rules,
		Dictionary:  log.Dictionary,
		Began:       int32(log.Began),
		Practice:    log.Practice,
		Device:      log.Device,
		ClockMillis: log.Clock.Milliseconds(),
		Events:      events,
	}
}

// Unpack returns the profile that p stands for. It leaves the moves for the
// rules to judge, so a log from newer rules is kept as it is.
func (p Profile) Unpack() (profile.Profile, error) {
	var u unpacker
	var unpacked profile.Profile
	if p.JamLog != nil && p.JamLog.Puzzle != "" {
		unpacked.BestJam = profile.Jam{Score: p.JamScore, Log: u.log(*p.JamLog)}
	}
	if len(p.Records) > 0 {
		unpacked.Records = make(map[puzzles.ID]profile.Record, len(p.Records))
	}
	for _, record := range p.Records {
		unpacked.Records[puzzles.ID(record.Puzzle)] = profile.Record{
			Ranked:        u.run(record.Ranked),
			Practice:      u.run(record.Practice),
			Attempt:       record.Attempt,
			PracticeStars: record.PracticeStars,
		}
	}
	if u.err != nil {
		return profile.Profile{}, u.err
	}
	return unpacked, nil
}

// UnpackRun returns the run that some logs stand for.
func UnpackRun(logs []Log) (game.Run, error) {
	var u unpacker
	run := u.run(logs)
	return run, u.err
}

// An unpacker remembers the first value that it could not convert.
type unpacker struct{ err error }

func (u *unpacker) run(logs []Log) game.Run {
	run := slices.Grow(game.Run(nil), len(logs))
	for _, log := range logs {
		run = append(run, u.log(log))
	}
	return run
}

func (u *unpacker) log(log Log) game.Log {
	events := slices.Grow([]game.Event(nil), len(log.Events))
	for _, e := range log.Events {
		events = append(events, game.Event{
			Kind:  game.EventKind(e.Kind),
			At:    u.duration(e.AtMillis),
			Word:  u.word(e.Word),
			Input: game.Input(e.Input),
		})
	}
	return game.Log{
		Header: game.Header{
			Puzzle:     puzzles.ID(log.Puzzle),
			Letters:    u.word(log.Letters),
			Key:        log.Key,
			Seed:       log.Seed,
			Rules:      log.Rules,
			Dictionary: log.Dictionary,
			Began:      puzzles.Date(log.Began),
			Practice:   log.Practice,
			Device:     log.Device,
		},
		Events: events,
		Clock:  u.duration(log.ClockMillis),
	}
}

func (u *unpacker) word(text string) (word dictionary.Word) {
	if u.err == nil {
		u.err = word.UnmarshalText([]byte(text))
	}
	return word
}

func (u *unpacker) duration(millis int64) time.Duration {
	d := time.Duration(millis) * time.Millisecond
	if u.err == nil && d.Milliseconds() != millis {
		u.err = fmt.Errorf("a time of %d ms is out of range", millis)
	}
	return d
}
