package play

import (
	"time"

	"wooords/game"
	"wooords/internal/session"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

const (
	// cheerTime lets the last word be celebrated before the results cover it.
	cheerTime = 1.6 // seconds
	// hurryTime is when a timed game starts to count down aloud.
	hurryTime = 10 * time.Second
)

// hud is everything round the magnets. It also brings the results when a round ends.
type hud struct {
	// Arg is set once the player has had the results for finding every word, and
	// has gone on for bonus words.
	menu.ScreenOf[bool]
	player   *session.Player
	look     *theme.Look
	scenes   *scene.Stack
	table    *stage.Table
	feedback *stage.Feedback

	gauges gauges
	clock  clockFace
	waited float64
}

func (h *hud) Load(restored bool) {
	if !restored && h.player.Result().Complete() {
		h.Arg = true
	}
	h.clock = h.clockNow()
	h.gauges.arrive(h.Menu)
}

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

func (h *hud) clockNow() clockFace {
	unit := time.Second
	switch {
	case h.player.Mode().Timed():
		return clockFace{(h.player.Round().TimeLeft() + unit - 1).Truncate(unit), unit}
	case h.player.Settings().Relaxed:
		return clockFace{}
	case h.table.Thinking && h.OnTop() && !h.table.Away:
		// Ticking would nag the player, and wake the screen every second.
		unit = time.Minute
	}
	return clockFace{h.player.Result().Time.Truncate(unit), unit}
}

func (h *hud) Update(t scene.Time, status scene.Status) {
	if status.Hidden {
		return
	}
	h.gauges.update(t.Seconds())
	if clock := h.clockNow(); clock != h.clock {
		h.clock = clock
		h.Refresh()
		if h.hurrying() && clock.time > 0 {
			h.feedback.Cue(stage.LastSeconds)
		}
	}
	if !h.OnTop() {
		return
	}
	switch {
	case h.player.Over():
		h.scenes.Open(route.Results)
	case h.player.Result().Complete() && !h.Arg:
		h.Redraw()
		h.waited += t.Seconds()
		if h.waited >= cheerTime {
			h.Arg = true
			h.scenes.Open(route.Results)
		}
	}
}

func (h *hud) hurrying() bool { return h.player.Mode().Timed() && h.clock.time <= hurryTime }

func (h *hud) Model() view.Model {
	result := h.player.Result()
	model := h.gauges.model()
	model["clock"] = view.Text(h.clock.String())
	model["starred"] = view.Flag(result.Stars > 0 && !h.player.Mode().Dealt())
	model["hurry"] = view.Flag(h.hurrying())
	model["progress"] = view.Text(reportOf(h.player).progress())
	model["clue"] = view.Text(clueText(h.player.Round()))
	model["found"] = (&note{look: h.look, onTop: h.OnTop, finds: result.Finds}).slot()
	model["skip"] = view.Action(func() {
		if h.player.Move((*game.Round).Skip) == nil {
			h.feedback.Cue(stage.Scatter)
		}
	})
	return model
}
