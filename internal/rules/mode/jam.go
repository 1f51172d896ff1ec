package mode

import (
	"time"

	"wooords/puzzles"
)

// Stored games are replayed by these figures, so only new rules may change them.
var jam = Mode{
	Deal:  puzzles.JamRack,
	Stars: 1,
	Clock: &Clock{
		Start:    2 * time.Minute,
		SkipCost: 5 * time.Second,
		Reward:   func(wonBefore int) time.Duration { return time.Duration(max(0, 15-wonBefore)) * time.Second },
	},
}
