package play

import (
	"maps"
	"strings"

	"wooords/game"
	"wooords/internal/rules/stats"
	"wooords/internal/session"
	"wooords/net/protocol"
	"wooords/puzzles"
	"wooords/ui/internal/art"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/screens/social"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

// The stars land one after another.
const (
	starInterval = 0.25 // seconds
	starLanding  = 0.4
	starsTime    = 3*starInterval + starLanding
)

type results struct {
	menu.ScreenOf[string]
	player   *session.Player
	look     *theme.Look
	scenes   *scene.Stack
	launcher *stage.Launcher
	system   *stage.System
	toasts   *stage.Toasts

	challenger social.Challenger
	prizes     prizes
	sheet      answerSheet
	withBonus  bool
	tomorrow   parts.Tomorrow
	age        float64
	finished   bool
}

func (r *results) Load(restored bool) {
	if restored || r.look.ReducedMotion {
		r.age = starsTime
	}
	r.sheet.standing.Fetch(r.Refresh)
	r.tomorrow.Update()
	for _, rival := range r.player.Race().Rivals {
		r.toasts.Withdraw(parts.Verdict(rival, false))
	}
	if !restored {
		r.Arg = r.prizes.begin()
	}
}

func (r *results) Update(t scene.Time, _ scene.Status) {
	r.sheet.standing.Update(t)
	if r.player.Mode().Dated && r.tomorrow.Update() {
		r.Refresh()
	}
	if !r.finished && (r.player.Over() || r.player.Result().Stars > 0) {
		r.finished = true
		r.system.Host.KeepSave()
	}
	if r.age < starsTime {
		r.age += t.Seconds()
		r.Redraw()
	}
}

func (r *results) Model() view.Model {
	p, result, standing := r.player, r.player.Result(), &r.sheet.standing
	id, next, report := p.Header().Puzzle, r.next(), reportOf(p)
	showpiece, practice := report.showpiece(r.look), p.Header().Practice
	if p.AgainstTheClock() {
		showpiece = view.Slot{}
	}
	againVerb, again := "Play again", r.launcher.Again
	switch {
	case p.InKnownDeal() && p.Unfinished() != nil: // a new game would end it
		againVerb, again = "Your Jam", r.launcher.Play
	case p.Over() && !practice && p.Practising(id): // a replay, so only when the button shows
		againVerb = "Resume practice"
	}
	comparison, streak, stake := r.compare(report), parts.Streak(p), parts.Stake(p, id)
	model := view.Model{
		"stars":         view.Slot{Label: parts.StarsText(result.Stars, p.Crowned()), Draw: r.drawStars},
		"headline":      view.Text(report.headline()),
		"verdict":       view.Text(report.verdict()),
		"score":         parts.Number(result.Score), // for the views of the first release
		"summary":       view.Text(strings.Join(report.counts(), " · ")),
		"showpiece":     showpiece,
		"has-showpiece": view.Flag(showpiece.Draw != nil),
		"comparison":    view.Text(comparison.text),
		"spread":        comparison.chart(r.look),
		"has-spread":    view.Flag(comparison.hasOthers()),
		"spread-top":    view.Text(comparison.top),
		"remark":        view.Text(report.remark(standing.Shares())),
		"written":       view.Text(report.written()),
		"dated":         view.Flag(p.Mode().Dated),
		"streak":        streak,
		"stake":         stake,
		"only-stake":    view.Flag(stake != "" && streak == parts.NoStreak), // the two would say the same
		"until-next":    view.Text(r.untilNext()),
		"achievements":  view.Text(r.Arg),
		"souvenirs":     r.prizes.named(r.Arg),
		"practice":      view.Flag(practice && !p.InKnownDeal()),
		"show-ranked":   view.Action(func() { r.launcher.Results(id) }),
		"again-verb":    view.Text(againVerb),
		"place":         view.Text(standing.Text()),
		"frozen":        view.Text(standing.Frozen()),
		"show-board":    social.ShowBoard(r.scenes, protocol.WordsBoard(id), protocol.ViewAround),
		"over":          view.Flag(p.Over()),
		"has-next":      view.Flag(next != ""),
		"next-verb":     view.Text(nextVerb(next)),
		"next":          parts.Play(r.launcher, next),
		"share":         view.Action(func() { r.system.Share(reportOf(p).shareText() + r.system.Link(id)) }),
		"challenge":     view.Action(r.challenger.Challenge),
		"outcomes":      parts.Outcomes(p.Race()),
		"has-onward":    view.Flag(next != "" || p.Mode().Dealt()),
		"reveal":        view.Action(func() { _ = p.Move((*game.Round).Reveal) }), // for the views of the first release
		"back": view.Action(func() {
			if p.Over() {
				r.launcher.Leave()
			}
			r.Close()
		}),
		"again": view.Action(func() { again(id) }),
	}
	maps.Copy(model, standing.Friends(r.scenes))
	maps.Copy(model, r.sheet.model(&r.withBonus, r.Refresh))
	return model
}

// compare is with the other players, once there are any. Practice, which knew the answers, compares with nothing.
func (r *results) compare(report report) comparison {
	p := r.player
	place, spread, ok := r.sheet.standing.Spread()
	switch {
	case p.Header().Practice || !stats.Begun(p.Result()):
		return comparison{}
	case !ok || p.Mode().Dealt(): // the board has the best game, which may not be this one
		return report.history()
	case p.Header().Puzzle == puzzles.DailyID(p.Today()):
		return compareWithPlayers(place, spread, "today’s players")
	}
	return compareWithPlayers(place, spread, "its players")
}

// next is the puzzle to go on to, or "". An earlier daily leads to today's, until that is won or ended.
func (r *results) next() puzzles.ID {
	p := r.player
	open, today := p.Header().Puzzle, puzzles.DailyID(p.Today())
	if ranked := p.Summary()[today].Ranked; p.Mode().Dated && open != today && ranked.Stars == 0 && !ranked.Revealed {
		return today
	}
	return p.After(open)
}

func nextVerb(next puzzles.ID) string {
	if next.Mode() == puzzles.Daily {
		return "Play today’s"
	}
	kind, _ := phrase.Kind(next)
	return "Next " + kind
}

// untilNext does not count down to a daily that is already out.
func (r *results) untilNext() string {
	if r.next() != "" {
		return "Today’s is waiting"
	}
	return "Next in " + r.tomorrow.Text
}

func (r *results) drawStars(c canvas.Canvas, area geom.Rect) {
	p, result := r.look.Palette, r.player.Result()
	for i := range game.MaxStars {
		side := float64(i - 1)
		radius := area.H * (0.46 - 0.11*side*side)
		at := c.Moved(area.Centre().Add(geom.Pt(0.86*area.H*side, 0.12*area.H*side*side))).Turned(0.22 * side)
		landed := at.Scaled(geom.Pop((r.age - starInterval*float64(i+1)) / starLanding))
		if i == 1 && r.player.Crowned() {
			r.prizes.drawCrown(at, landed, geom.Around(geom.Point{}, 2*radius, 2*radius))
			continue
		}
		art.Star(at, p, geom.Point{}, radius, false)
		if i < result.Stars {
			art.Star(landed, p, geom.Point{}, radius+0.5, true)
		}
	}
}
