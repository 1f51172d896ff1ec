package progress

import (
	"wooords/game/profile"
	"wooords/internal/rules/stats"
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/art"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

// A calendar gives the days of a month, or of home's week.
type calendar struct {
	player   *session.Player
	look     *theme.Look
	launcher *stage.Launcher
}

type dayRow struct {
	Day, Initial, Spoken view.Text
	// Mark is one star for a day that counted, or its crown. Any other day with stars has a small one.
	Stars, Mark                      view.Slot
	Started, OnTheDay, Today, Closed view.Flag
	// Padding is for the days before a month's first, which only fill its week.
	Padding view.Flag
	Play    view.Action
}

func (c calendar) day(date puzzles.Date) dayRow {
	id, today := puzzles.DailyID(date), c.player.Today()
	standing := c.player.Summary()[id]
	stars := parts.StarRow(c.look, standing)
	spoken := date.Time().Format("Monday 2 January, ") + stars.Label
	if standing.OnTheDay {
		spoken += ", counted for the streak"
	}
	return dayRow{
		Day:      parts.Number(date.Time().Day()),
		Initial:  view.Text(date.Time().Weekday().String()[:1]),
		Spoken:   view.Text(spoken),
		Stars:    stars,
		Mark:     c.mark(standing),
		Started:  view.Flag(stats.Begun(standing.Ranked) || standing.Stars > 0),
		OnTheDay: view.Flag(standing.OnTheDay),
		Today:    date == today,
		Closed:   date > today || date < puzzles.FirstDaily,
		Play:     parts.Play(c.launcher, id),
	}
}

func (c calendar) mark(standing profile.Standing) view.Slot {
	crowned := standing.OnTheDay && standing.Ranked.Crown()
	return view.Slot{Draw: func(cv canvas.Canvas, r geom.Rect) {
		if crowned {
			art.Icons["crown"].Draw(cv, c.look.Palette, r, canvas.Colour{})
		} else {
			art.Star(cv, c.look.Palette, r.Centre(), r.W/2, standing.OnTheDay)
		}
		if standing.Stars > 0 && !standing.OnTheDay {
			art.Star(cv, c.look.Palette, r.Centre(), 0.28*r.W, true)
		}
	}}
}
