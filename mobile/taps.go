package mobile

import "math"

// tapSlop is how far, in points, a finger may slide and still have tapped, as in the game.
const tapSlop = 20

// A point is in the view's points.
type point struct{ x, y float64 }

// TouchBegan and [App.TouchEnded] rescue a tap that falls between two frames,
// which Ebitengine never reports. iOS holds back a touch near the screen's edge
// in case it is a system gesture, and then delivers both of its ends at once.
func (a *App) TouchBegan(x, y float64) {
	a.loop.unseenTouch.Store(&point{x, y})
}

// TouchEnded is not called for a touch that was cancelled.
func (a *App) TouchEnded(x, y float64) {
	if began := a.loop.unseenTouch.Swap(nil); began != nil && math.Hypot(x-began.x, y-began.y) <= tapSlop {
		a.Signal(SignalActivate, began.x, began.y)
	}
}
