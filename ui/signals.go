package ui

import (
	"math"

	"wooords/internal/platform"
	"wooords/ui/internal/door"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/input"
	"wooords/ui/internal/route"
)

// readerPointer is the finger that a screen reader taps with.
const readerPointer = math.MaxInt32

// Signal has the game act on something at its next frame. It is safe from any goroutine.
func (g *Game) Signal(signal platform.Signal) {
	g.config.Jobs.Post(func() { g.takeSignal(signal) })
}

func (g *Game) takeSignal(signal platform.Signal) {
	queue := func(event input.Event) {
		event.Pointer, event.At = readerPointer, geom.Pt(signal.X, signal.Y).Mul(g.window.density)
		g.controls.queued = append(g.controls.queued, event)
	}
	page := g.stage.Look.Safe.H / 2
	switch signal.Kind {
	case platform.Shaken:
		if top := g.stage.Scenes.Top(); top == route.HUD.Route || top == route.RoomHUD.Route || top == route.Tutorial {
			g.stage.Scenes.Send(door.Scatter, route.Door)
		}
	case platform.TouchesCancelled:
		g.stage.Scenes.Cancel()
	case platform.AppearanceChanged:
		g.readAppearance()
	case platform.LinkOpened:
		g.launch.link = signal.Link
		g.followLink()
	case platform.Activate:
		queue(input.Event{Kind: input.Down})
		queue(input.Event{Kind: input.Up})
	case platform.Increase:
		queue(input.Event{Kind: input.Nudge, Scroll: 1})
	case platform.Decrease:
		queue(input.Event{Kind: input.Nudge, Scroll: -1})
	case platform.ScrollUp:
		queue(input.Event{Kind: input.Wheel, Scroll: -page})
	case platform.ScrollDown:
		queue(input.Event{Kind: input.Wheel, Scroll: page})
	case platform.Escape:
		queue(input.Event{Kind: input.Press, Key: input.Escape})
	}
}

// followLink waits for the history, which holds any run of that puzzle.
func (g *Game) followLink() {
	if link := g.launch.link; link != "" && g.history.read && !g.erasing {
		g.launch.link = ""
		g.stage.Launcher.FollowLink(link)
	}
}

// Suspend is for a system that is about to stop the frames. It stops the clock
// and the sound and takes a snapshot, which the caller should then flush. Any
// goroutine may call it, so long as no other method is running.
func (g *Game) Suspend() {
	g.sound.player.SetSilenced(true)
	g.controls.suspended = true
	if g.launch.started {
		g.followFocus(false)
		g.Snapshot()
	}
	if g.launch.started && !g.erasing {
		g.stage.Online.SyncNow()
	}
}

// Resume undoes [Game.Suspend], on the same terms. The time between does not count as play.
func (g *Game) Resume() {
	g.sound.player.SetSilenced(false)
	g.controls.suspended, g.lastFrame, g.stale = false, g.config.Clock(), true
}
