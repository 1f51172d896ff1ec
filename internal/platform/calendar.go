package platform

import "time"

// UntilTomorrow is [Host.UntilTomorrow] for a time whose zone knows its own rules.
// It goes by the calendar, since a day is not always 24 hours long.
func UntilTomorrow(now time.Time) time.Duration {
	year, month, day := now.Date()
	next := time.Date(year, month, day+1, 0, 0, 0, 0, now.Location())
	if next.Day() == day {
		next = next.Add(time.Hour) // the clocks go forward at midnight here
	}
	return next.Sub(now)
}
