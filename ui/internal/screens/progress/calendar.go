package progress

import (
	"wooords/internal/rules/stats"
	"wooords/internal/session"
	"wooords/puzzles"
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
	Day, Initial, Spoken             view.Text
	Stars                            view.Slot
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
		Started:  view.Flag(stats.Begun(standing.Ranked) || standing.Stars > 0),
		OnTheDay: view.Flag(standing.OnTheDay),
		Today:    date == today,
		Closed:   date > today || date < puzzles.FirstDaily,
		Play:     parts.Play(c.launcher, id),
	}
}
