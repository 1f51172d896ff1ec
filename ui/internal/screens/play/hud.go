package play

import (
	"maps"
	"strings"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/session"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/screens/social"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

const (
	// cheerTime lets the last word be celebrated before the results cover it.
	cheerTime = 1.6 // seconds
	// stillTime is how long the player's hands must rest first, or their next key or tap would land on the results.
	stillTime = time.Second
	// longestWait ends that once the round is over, when nothing that they do counts.
	longestWait = 4 // seconds
	// hurryTime is when a timed game starts to count down aloud.
	hurryTime = 10 * time.Second
)

// hud is everything round the magnets. It also brings the results when a round ends.
type hud struct {
	// Arg is set once the player has had the results for finding every word or
	// climbing a ladder, and has gone on for bonus words or a shorter way.
	menu.ScreenOf[bool]
	player    *session.Player
	look      *theme.Look
	scenes    *scene.Stack
	table     *stage.Table
	feedback  *stage.Feedback
	suggester social.Suggester
	// results is the scene that follows the round's end.
	results scene.Route

	gauges gauges
	ghosts ghostLanes
	clock  clockFace
	// refused is the word that the view offers to suggest.
	refused dictionary.Word
	// rung and steps are where the player stood on a ladder, and their best, when the view was built.
	rung  dictionary.Word
	steps int
	// cameOver is set if the round had ended before it was opened, and waited is the time since it ended otherwise.
	cameOver bool
	waited   float64
}

func (h *hud) Load(restored bool) {
	if !restored && h.won() {
		h.Arg = true
	}
	h.cameOver, h.clock, h.steps = h.player.Over(), h.clockNow(), h.player.Result().Climb.Steps()
	h.gauges.arrive(h.Menu)
}

func (h *hud) clockNow() clockFace {
	unit := time.Second
	switch {
	case h.player.Mode().Timed():
		return countdown(h.player.Round())
	case h.player.Settings().Relaxed || !h.player.Multiplies(): // time does not matter
		return clockFace{}
	case h.table.Thinking() && h.OnTop() && !h.table.Away:
		// Ticking would nag the player, and wake the screen every second.
		unit = time.Minute
	}
	return clockFace{h.player.Result().Time.Truncate(unit), unit}
}

func (h *hud) Update(t scene.Time, status scene.Status) {
	if h.table.Ticking && h.table.Covers(h.player) { // the player is away, and no pause says so
		h.scenes.Open(route.HUD.Route)
		h.scenes.Open(route.Pause)
	}
	if status.Hidden {
		return
	}
	h.gauges.update(t.Seconds())
	h.ghosts.update(h.Menu, t.Seconds())
	refused := h.table.Refused
	if h.table.Covers(h.player) || h.player.Over() { // it would show letters of a rack whose clock has stopped
		refused = 0
	}
	if h.refused != refused || h.rung != h.table.Rung {
		h.refused, h.rung = refused, h.table.Rung
		h.Refresh()
	}
	if steps := h.player.Result().Climb.Steps(); steps != h.steps { // a shorter way earns the results again
		h.steps, h.Arg, h.waited = steps, false, 0
	}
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
	if h.player.Over() || h.won() && !h.Arg {
		h.waited += t.Seconds()
		if h.waited < longestWait {
			h.Redraw()
		}
		if h.cameOver || h.waited >= cheerTime && h.handsStill() || h.waited >= longestWait && h.player.Over() {
			h.Arg = h.won()
			h.scenes.Open(h.results)
		}
	}
}

// won never holds against a clock, which alone ends a timed game.
func (h *hud) won() bool {
	return !h.player.Mode().Timed() && h.player.Result().Complete() || h.player.Result().Climb.Arrived()
}

func (h *hud) handsStill() bool {
	return h.table.Quiet >= stillTime && !h.table.MidWord || h.table.Thinking()
}

// readable is false during a pause, when the words would give away the letters.
func (h *hud) readable() bool { return h.player.Mode().Live || h.OnTop() && !h.table.Covers(h.player) }

func (h *hud) hurrying() bool { return h.player.Mode().Timed() && h.clock.time <= hurryTime }

// twistTitle has no room for the number.
func twistTitle(header game.Header) string {
	name := phrase.TwistName(header.Puzzle.TwistKind())
	if header.Practice {
		return name + " · practice"
	}
	return name + " twist"
}

func (h *hud) Model() view.Model {
	result := h.player.Result()
	model := h.gauges.model()
	maps.Copy(model, h.ghosts.model())
	model["clock"] = view.Text(h.clock.String())
	model["starred"] = view.Flag(result.Stars > 0 && !h.player.Mode().Dealt())
	model["unstarred"] = view.Flag(result.Stars == 0 && !h.player.Mode().Dealt())
	model["refused"] = view.Text(phrase.Capitals(h.refused))
	model["suggest"] = view.Action(func() {
		h.suggester.Suggest(h.refused)
		h.table.Refused = 0
	})
	model["hurry"] = view.Flag(h.hurrying())
	report := reportOf(h.player)
	rule, _ := phrase.Rule(result.Puzzle)
	model["rule"], model["plain"], model["at-start"] = view.Text(rule), view.Flag(rule == ""), view.Flag(true)
	model["progress"] = view.Text(strings.TrimSuffix(report.progress()+". "+rule, ". "))
	if rule != "" {
		model["puzzle"] = view.Text(twistTitle(h.player.Header()))
	}
	model["clue"] = view.Text(clueText(h.player.Round()))
	model["tally"] = view.Text(report.tally())
	model["bonus-tally"] = view.Text(bonusTally(h.player))
	note := &note{player: h.player, look: h.look, table: h.table, readable: h.readable}
	if round := h.player.Round(); round != nil {
		note.latest = round.Latest()
	}
	switch mode := h.player.Mode(); {
	case mode.Clued:
		model["found"] = note.slot(note.arrangeList)
	case mode.Live && mode.Timed():
		model["found"] = note.slot(note.arrangeRace)
	case mode.Stepped:
		maps.Copy(model, h.ladderModel(note))
	default:
		model["found"] = note.slot(note.arrange)
	}
	model["skip"] = view.Action(func() { h.scenes.Send("skip", route.Door) }) // for the views of the first release
	return model
}
