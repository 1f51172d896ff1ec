package play

import (
	"time"

	"wooords/game"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/screens/parts"
)

// A clockFace is the clock as shown. Its zero value shows nothing.
type clockFace struct{ time, unit time.Duration }

func (c clockFace) String() string {
	switch {
	case c.unit == 0:
		return ""
	case c.unit == time.Second:
		return phrase.Clock(c.time)
	case c.time == 0:
		return "<1 min"
	}
	return phrase.Number(int(c.time/time.Minute)) + " min"
}

func countdown(round *game.Round) clockFace { return clockFace{parts.Countdown(round), time.Second} }
