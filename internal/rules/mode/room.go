package mode

import (
	"time"

	"wooords/puzzles"
)

// These head the logs that a room's words are scored in. No record has them.
const (
	RaceID puzzles.ID = "race"
	TeamID puzzles.ID = "team"
)

var (
	race = Mode{Live: true, Clock: &Clock{Start: 2 * time.Minute}}
	team = Mode{Live: true, Stars: 3, Hints: true}
)
