package judge

import (
	"wooords/game"
	"wooords/internal/rules/mode"
	"wooords/net/protocol"
	"wooords/puzzles"
)

// Entries returns the line that a ranked result earns on each of its puzzle's
// boards, without rank, player or name. A run with no word earns none, nor does a past game.
func Entries(id puzzles.ID, r game.Result) map[protocol.BoardID]protocol.Entry {
	if len(r.Finds) == 0 || mode.Of(id).Past {
		return nil
	}
	entry := protocol.Entry{
		Score:  r.Score,
		Millis: r.Time.Milliseconds(),
		Words:  len(r.Finds),
		Combo:  r.BestMultiplier,
		Hints:  r.Hints,
		Input:  commonestInput(r.Finds).String(),
	}
	for _, find := range r.Finds {
		entry.Longest = max(entry.Longest, find.Word.Len())
	}
	entries := map[protocol.BoardID]protocol.Entry{protocol.BoardID(id): entry}
	if mode.Of(id).Dated {
		entry.Score = r.UnhintedValue
		entries[protocol.UnhurriedBoard(id)] = entry
	}
	return entries
}

// commonestInput settles a tie for the faster method, and counts one that it
// does not know as the fastest, so that no entry looks harder won than it was.
func commonestInput(finds []game.Find) game.Input {
	var counts [game.Typed + 1]int
	for _, find := range finds {
		if find.Input == game.Dragged || find.Input == game.Tapped {
			counts[find.Input]++
		} else {
			counts[game.Typed]++
		}
	}
	commonest := game.Dragged
	for input := game.Tapped; input <= game.Typed; input++ {
		if counts[input] >= counts[commonest] {
			commonest = input
		}
	}
	return commonest
}
