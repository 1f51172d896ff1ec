// Package door is the scene in which words are made: the magnets, what they
// score, and the play clock.
package door

import (
	"math/rand/v2"

	"wooords/game"
	"wooords/internal/session"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/magnets"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
)

// Events that the scene takes, besides [scene.Pause] and [scene.Resume].
const (
	Scatter scene.Event = "scatter"
	Clear   scene.Event = "clear"
)

// Events lists every event that the scene takes.
var Events = []scene.Event{scene.Pause, scene.Resume, Scatter, Clear}

type door struct {
	player   *session.Player
	look     *theme.Look
	table    *stage.Table
	feedback *stage.Feedback
	wants    *stage.Wants
	random   *rand.Rand

	deal session.Deal
	// magnets is nil until the scene knows how much room it has.
	magnets *magnets.Door
	effects effects
	moving  bool
	// guideAge times the tutorial's moving hand.
	guideAge float64
}

// New returns the scene.
func New(s *stage.Stage) scene.Scene {
	return &door{player: s.Player, look: s.Look, table: s.Table, feedback: s.Feedback, wants: s.Wants, random: s.Random}
}

func (d *door) Opaque() bool { return true }
func (d *door) Leave()       {}

func (d *door) Update(t scene.Time, status scene.Status) {
	if status.Phase != scene.Leaving && !d.fit() {
		return
	}
	if status.Phase == scene.Active && !status.Hidden && !d.table.Away && d.player.Advance(t.Real) {
		d.wants.Save = true
	}
	if d.magnets == nil || t.Steps == 0 {
		d.wants.Redraw = d.wants.Redraw || d.moving && !status.Paused
		return
	}
	moved := d.look.ReducedMotion && d.magnets.Arrive()
	for range t.Steps {
		moved = d.magnets.Step(scene.Step.Seconds()) || moved
		moved = d.effects.step(scene.Step.Seconds()) || moved
	}
	if d.moving && !moved && d.magnets.Held() < 0 { // a magnet in the hand is not at rest
		d.wants.SaveNow = true
	}
	d.moving = moved
	d.guideAge += t.Seconds()
	d.wants.Redraw = d.wants.Redraw || moved || d.guided() >= 0 && !status.Paused && !d.look.ReducedMotion
}

// fit keeps the magnets those of the round in play, and within the room given
// to them. It reports whether there are any.
func (d *door) fit() bool {
	const smallestDoor = 40
	p, room := d.player, d.table.Room.Size()
	if p.Round() == nil || min(room.X, room.Y) < smallestDoor {
		return d.magnets != nil && p.Round() != nil
	}
	switch {
	case d.magnets == nil || d.deal != p.Deal():
		if d.deal.Puzzle != p.Deal().Puzzle {
			d.effects = effects{}
		}
		puzzle := p.Result().Puzzle
		d.deal, d.magnets = p.Deal(), magnets.Deal(puzzle.Letters, puzzle.Key, room, d.random.Uint64())
		if p.InLesson() {
			d.setLesson()
		}
	case d.magnets.Area != room:
		d.magnets.Resize(room)
		d.magnets.Arrive()
	default:
		return true
	}
	d.moving, d.wants.Redraw = true, true
	return true
}

func (d *door) playable() bool { return d.magnets != nil && !d.player.Over() }

func (d *door) Receive(event scene.Event) {
	if !d.playable() {
		return
	}
	d.moving = true
	switch event {
	case scene.Pause:
		d.magnets.LetGo()
	case Scatter:
		d.magnets.Scatter()
		d.feedback.Cue(stage.Scatter)
	case Clear:
		d.clear()
	default:
	}
}

// bounds returns the door in its own coordinates.
func (d *door) bounds() geom.Rect { return geom.Rect{W: d.magnets.Area.X, H: d.magnets.Area.Y} }

func (d *door) round() *game.Round { return d.player.Round() }
