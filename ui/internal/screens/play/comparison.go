package play

import (
	"fmt"
	"slices"

	"wooords/net/protocol"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

// A comparison places a run among others: everyone's, or failing that the player's own.
type comparison struct {
	text   string
	spread protocol.Spread
	// top says what the last band ends at.
	top string
}

// compareWithOwn places a measure among the player's others, none of which is over top.
func compareWithOwn(mine float64, others []float64, top float64, one, many string) (c comparison) {
	band := func(measure float64) int { return min(int(measure/top*protocol.SpreadBands), protocol.SpreadBands-1) }
	c.spread.Band = band(mine)
	c.spread.Players[c.spread.Band]++
	ahead := 0
	for _, other := range others {
		c.spread.Players[band(other)]++
		if other < mine {
			c.spread.Behind++
		} else if other > mine {
			ahead++
		}
	}
	switch {
	case len(others) == 0:
		c.text = "Your first " + one + ": the one to beat"
	case c.spread.Behind == len(others):
		c.text = fmt.Sprintf("The best of your %s %s", phrase.Number(len(others)+1), many)
	case ahead == 0:
		c.text = "As good as your best " + one
	case c.spread.Behind == 0: // nobody wants to hear that it is their worst
		c.text = "Your best " + one + " is still the one to beat"
	default:
		c.text = fmt.Sprintf("%s of your %s %s", phrase.Ordinal(ahead+1), phrase.Number(len(others)+1), many)
	}
	return c
}

// compareWithPlayers words a board's spread. Whom is what to call the others, as in "today’s players".
func compareWithPlayers(place protocol.Place, spread protocol.Spread, whom string) comparison {
	text := fmt.Sprintf("Ahead of %d%% of %s", 100*spread.Behind/(place.Total-1), whom)
	switch {
	case place.Rank == 1 && spread.Behind == place.Total-1:
		text = "The best of " + whom
	case place.Rank == 1:
		text = "Level with the best of " + whom
	case 100*spread.Behind < place.Total-1: // nobody wants to hear "ahead of 0%"
		text = phrase.Ordinal(place.Rank) + " among " + whom
	}
	return comparison{text, spread, "Top score"}
}

// hasOthers reports whether there is anything to chart.
func (c comparison) hasOthers() bool {
	total := 0
	for _, count := range c.spread.Players {
		total += count
	}
	return total > 1
}

// chart draws the bands as bars, with a marker over the player's.
func (c comparison) chart(look *theme.Look) view.Slot {
	return view.Slot{Draw: func(cv canvas.Canvas, r geom.Rect) {
		const stub, marker = 4, 10
		p, width, tallest := look.Palette, r.W/protocol.SpreadBands, max(1, slices.Max(c.spread.Players[:]))
		for band, count := range c.spread.Players {
			height := stub + (r.H-stub-marker)*float64(count)/float64(tallest)
			bar, colour := geom.Rect{X: r.X + width*(float64(band)+0.07), Y: r.Bottom() - height, W: 0.86 * width, H: height}, p[theme.Track]
			if band == c.spread.Band {
				colour = p[theme.Green]
				cv.Circle(bar.At(0.5, 0).Sub(geom.Pt(0, 0.6*marker)), 0.3*marker, p[theme.Ink])
			}
			cv.Box(bar, 5, colour)
			cv.Outline(bar, 5, 1, p[theme.Edge])
		}
	}}
}
