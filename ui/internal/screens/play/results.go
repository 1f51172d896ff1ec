package play

import (
	"strings"

	"wooords/dictionary"
	"wooords/game"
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

	standing social.Standing
	age      float64
}

func (r *results) Load(restored bool) {
	if restored || r.look.ReducedMotion {
		r.age = starsTime
	}
	r.standing.Fetch(r.Refresh)
	var earned []string
	for _, achievement := range r.player.NewAchievements() {
		earned = append(earned, achievement.Name)
	}
	if len(earned) > 0 {
		r.Arg = strings.Join(earned, ", ")
	}
}

func (r *results) Update(t scene.Time, _ scene.Status) {
	if r.age < starsTime {
		r.age += t.Seconds()
		r.Redraw()
	}
}

func (r *results) Model() view.Model {
	p, result := r.player, r.player.Result()
	var missed []game.Find
	if result.Revealed {
		for _, word := range result.Missed() {
			missed = append(missed, game.Find{Word: word, Tier: dictionary.Goal})
		}
	}
	id, next, report := p.Header().Puzzle, r.nextLevel(), reportOf(p)
	showpiece, finds, practice := report.showpiece(r.look), result.Finds, p.Header().Practice
	covered := p.Mode().Timed() && !p.Over() // these stop the clock
	if covered {
		showpiece, finds = view.Slot{}, nil
	}
	again := "Play again"
	if p.Over() && !practice && p.Practising(id) { // a replay, so only when the button shows
		again = "Resume practice"
	}
	return view.Model{
		"stars":         view.Slot{Label: parts.StarsText(result.Stars, p.Crowned()), Draw: r.drawStars},
		"verdict":       view.Text(report.verdict()),
		"score":         parts.Number(result.Score),
		"summary":       view.Text(r.summary(report.counts())),
		"showpiece":     showpiece,
		"has-showpiece": view.Flag(showpiece.Draw != nil),
		"found":         wordList(r.scenes, finds, r.standing.Shares()),
		"covered":       view.Flag(covered),
		"achievements":  view.Text(r.Arg),
		"practice":      view.Flag(practice),
		"show-ranked":   view.Action(func() { r.launcher.Results(id) }),
		"again-verb":    view.Text(again),
		"has-shares":    view.Flag(len(r.standing.Shares()) > 0),
		"place":         view.Text(r.standing.Text()),
		"show-board":    social.ShowBoard(r.scenes, protocol.BoardID(id), protocol.ViewAround),
		"missed":        wordList(r.scenes, missed, nil),
		"over":          view.Flag(p.Over()),
		"can-reveal":    view.Flag(!p.Over() && !p.Mode().Dealt()),
		"has-next":      view.Flag(next != ""),
		"next":          parts.Play(r.launcher, next),
		"share":         view.Action(func() { r.system.Share(reportOf(p).shareText(r.system)) }),
		"reveal":        view.Action(func() { _ = p.Move((*game.Round).Reveal) }), // refused only if it is over already
		"back": view.Action(func() {
			if p.Over() {
				r.launcher.Leave()
			}
			r.Close()
		}),
		"again": view.Action(func() { r.launcher.Again(id) }),
	}
}

// nextLevel returns the level after the one in play if it is open, or "".
func (r *results) nextLevel() puzzles.ID {
	if level := r.player.Header().Puzzle.Level(); level > 0 && r.player.Summary().Unlocked(level+1) {
		return puzzles.LevelID(level + 1)
	}
	return ""
}

func (r *results) summary(counts []string) string {
	result := r.player.Result()
	if !r.player.Settings().Relaxed {
		counts = append(counts, phrase.Clock(result.Time))
	}
	if result.Hints > 0 {
		counts = append(counts, phrase.Count(result.Hints, "hint"))
	}
	return strings.Join(counts, " · ")
}

func (r *results) drawStars(c canvas.Canvas, area geom.Rect) {
	p, result := r.look.Palette, r.player.Result()
	for i := range game.MaxStars {
		side := float64(i - 1)
		radius := area.H * (0.46 - 0.11*side*side)
		at := c.Moved(area.Centre().Add(geom.Pt(0.86*area.H*side, 0.12*area.H*side*side))).Turned(0.22 * side)
		landed := at.Scaled(geom.Pop((r.age - starInterval*float64(i+1)) / starLanding))
		if i == 1 && r.player.Crowned() {
			art.Icons["crown"].Draw(landed, p, geom.Around(geom.Point{}, 2*radius, 2*radius), canvas.Colour{})
			continue
		}
		art.Star(at, p, geom.Point{}, radius, false)
		if i < result.Stars {
			art.Star(landed, p, geom.Point{}, radius+0.5, true)
		}
	}
}
