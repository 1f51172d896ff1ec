package judge

import (
	"slices"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/rules/mode"
	"wooords/net/protocol"
	"wooords/puzzles"
)

// maxDeviceLength bounds, in bytes, the only free text in a log.
const maxDeviceLength = 64

// firstZone is where each date begins.
var firstZone = time.FixedZone("UTC+14", 14*60*60)

// screenRecord returns the reason, if there is one, to look at none of a
// record's logs. notFound is the error of looking its puzzle up.
func screenRecord(r protocol.Record, notFound error, dict *dictionary.Dictionary, now time.Time) *protocol.Refusal {
	newer := func(l protocol.Log) bool { return isNewer(l, dict) }
	switch {
	case notFound != nil && (mayComeLater(r.Puzzle) || slices.ContainsFunc(r.Ranked, newer) || slices.ContainsFunc(r.Practice, newer)):
		return tryLater()
	case notFound != nil:
		return refuse(protocol.CauseImpossible, "%v", notFound)
	case !mode.IsOut(r.Puzzle, puzzles.DateOf(now.In(firstZone))):
		return refuse(protocol.CauseFutureDaily, "the daily of %s is not out yet anywhere", r.Puzzle.Date())
	case mode.Of(r.Puzzle).KeepsBest() && (len(r.Ranked) > 1 || len(r.Practice) > 0):
		return refuse(protocol.CauseImpossible, "a game of Jam is one ranked log")
	}
	return nil
}

// screen unpacks the logs that pass every check but the replay, which costs most.
func (c *checker) screen(logs []protocol.Log, practice bool) game.Run {
	if len(logs) > protocol.MaxLogs {
		c.note(refuse(protocol.CauseTooLong, "the run has %d logs, and the most is %d", len(logs), protocol.MaxLogs))
		logs = logs[:protocol.MaxLogs]
	}
	run := make(game.Run, 0, len(logs))
	for _, packed := range logs {
		if log, refusal := c.screenLog(packed, practice); refusal != nil {
			c.note(refusal)
		} else {
			run = append(run, log)
		}
	}
	return run
}

func (c *checker) screenLog(packed protocol.Log, practice bool) (game.Log, *protocol.Refusal) {
	switch {
	case len(packed.Events) > protocol.MaxEvents:
		return game.Log{}, refuse(protocol.CauseTooLong, "a log has %d moves, and the most is %d", len(packed.Events), protocol.MaxEvents)
	case len(packed.Device) > maxDeviceLength:
		return game.Log{}, refuse(protocol.CauseTooLong, "a device's name has %d bytes, and the most is %d", len(packed.Device), maxDeviceLength)
	case isNewer(packed, c.dict):
		return game.Log{}, tryLater()
	case packed.Rules < 0 || packed.Dictionary < 0:
		return game.Log{}, refuse(protocol.CauseImpossible, "a version cannot be negative")
	}
	log, err := packed.Unpack(c.puzzle.ID, practice)
	switch otherRack := log.Letters != c.puzzle.Letters || log.Key != c.puzzle.Key; {
	case err != nil:
		return game.Log{}, refuse(protocol.CauseImpossible, "%v", err)
	case otherRack && mayComeLater(c.puzzle.ID):
		return game.Log{}, tryLater()
	case otherRack:
		// The rules would go by the log's own letters, and so by the richest that a forger can find.
		return game.Log{}, refuse(protocol.CauseImpossible, "the letters and key are not those of %s", c.puzzle.ID)
	case log.Seed != 0 && !mode.Of(c.puzzle.ID).Dealt():
		return game.Log{}, refuse(protocol.CauseImpossible, "only a game of Jam has a seed")
	case mode.Of(c.puzzle.ID).Past && (practice || c.puzzle.ID != mode.PastJamID(log.Seed)):
		return game.Log{}, refuse(protocol.CauseImpossible, "the log is not that of %s", c.puzzle.ID)
	case practice:
		return log, nil // it ranks nowhere, and the tutorial's clock stands still
	}
	return log, checkPace(log.Events)
}
