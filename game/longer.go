package game

import (
	"slices"
	"strings"

	"wooords/dictionary"
)

// SubmitLonger is [Round.Submit] for a word that won its rack before it was
// finished, as PHONE does on the way to PHONEY. It scores on that rack, before the
// shorter word if the rack then lasts for both, and otherwise in its place. It
// never lowers the score, and any move but that of winning the rack rules it out.
func (r *Round) SubmitLonger(word dictionary.Word, input Input) (Find, error) {
	events, finds := r.log().Events, r.result.Finds
	switch {
	case r.Over():
		return Find{}, ErrOver
	case len(finds) == 0 || finds[len(finds)-1].Rack == r.result.Rack || events[len(events)-1].Kind != WordEvent:
		return Find{}, ErrWrongMode
	}
	earlier, winner := events[:len(events)-1], events[len(events)-1]
	if !strings.Contains(word.String(), winner.Word.String()) {
		return Find{}, ErrNotOnBoard
	}
	longer, rack := Event{Kind: WordEvent, At: winner.At, Word: word, Input: input}, finds[len(finds)-1].Rack
	for _, ending := range [][]Event{{longer, winner}, {longer}} {
		log := *r.log()
		log.Events = slices.Concat(earlier, ending)
		trial := Round{dict: r.dict, clock: r.clock}
		if trial.open(Run{log}, log.Device) != nil {
			continue
		}
		if now := trial.result; now.Score > r.result.Score && now.Rack == r.result.Rack && now.Finds[len(now.Finds)-1].Rack == rack {
			*r = trial
			return now.Finds[len(finds)-1], nil
		}
	}
	return Find{}, ErrNotAWord
}
