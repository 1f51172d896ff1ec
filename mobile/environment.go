package mobile

import (
	"time"
	_ "time/tzdata" // Go finds no zones on iOS, where time.Local is UTC

	"wooords/internal/platform"
)

// An Environment is what the game must know of the device and cannot find out.
type Environment struct {
	// The safe area's margins, in the view's points.
	Top, Right, Bottom, Left float64

	Dark          bool
	ReducedMotion bool
	// ReadsScreen is set while something listens to [Host.Describe].
	ReadsScreen bool

	// ZoneName is as in "Europe/London", and ZoneOffset is in seconds east of UTC.
	ZoneName   string
	ZoneOffset int
}

// A deviceState is an [Environment] in the game's own terms.
type deviceState struct {
	insets      platform.Insets
	appearance  platform.Appearance
	readsScreen bool
	zone        *time.Location
}

// SetEnvironment is called before [App.Run], and whenever any of it changes.
func (a *App) SetEnvironment(e *Environment) {
	a.system.current.Store(&deviceState{
		insets:      platform.Insets{Top: e.Top, Right: e.Right, Bottom: e.Bottom, Left: e.Left},
		appearance:  platform.Appearance{Dark: e.Dark, ReducedMotion: e.ReducedMotion},
		readsScreen: e.ReadsScreen,
		zone:        findZone(e.ZoneName, e.ZoneOffset, a.system.now()),
	})
	a.loop.game.Signal(platform.Signal{Kind: platform.AppearanceChanged})
}

// findZone prefers the named zone, which knows of a change of clocks before
// midnight. But the system's rules are newer than ours, so its offset decides.
func findZone(name string, offset int, now time.Time) *time.Location {
	if zone, err := time.LoadLocation(name); err == nil {
		if _, ours := now.In(zone).Zone(); ours == offset {
			return zone
		}
	}
	return time.FixedZone(name, offset)
}
