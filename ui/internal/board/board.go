// Package board is the scene in which words are made: the magnets, what they
// score, and the play clock.
package board

import (
	"math/rand/v2"

	"wooords/game"
	player "wooords/internal/session"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/magnets"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/stage"
)

// Name is what the scene is registered as.
const Name = "game"

// Events that the scene takes, besides [scene.Pause] and [scene.Resume].
const (
	Scatter = "scatter"
	Clear   = "clear"
)

// Events lists every event that the scene takes.
var Events = []string{scene.Pause, scene.Resume, Scatter, Clear}

type board struct {
	stage *stage.Stage
	deal  player.Deal
	// door is nil until the scene knows how much room it has.
	door    *magnets.Board
	effects effects
	moving  bool
	// guideAge times the tutorial's moving hand.
	guideAge float64
}

// New returns the scene.
func New(s *stage.Stage) scene.Scene { return &board{stage: s} }

func (b *board) Opaque() bool { return true }
func (b *board) Leave()       {}

func (b *board) Update(t scene.Time, status scene.Status) {
	s := b.stage
	if status.Phase != scene.Leaving && !b.fit() {
		return
	}
	if status.Phase == scene.Active && !status.Hidden && !s.Away && s.Player.Advance(t.Real) {
		s.Wants.Save = true
	}
	if b.door == nil || t.Steps == 0 {
		s.Wants.Redraw = s.Wants.Redraw || b.moving && !status.Paused
		return
	}
	moved := s.Look.ReducedMotion && b.door.Arrive()
	for range t.Steps {
		moved = b.door.Step(scene.Step.Seconds()) || moved
		moved = b.effects.step(scene.Step.Seconds()) || moved
	}
	if b.moving && !moved && b.door.Held() < 0 { // a magnet in the hand is not at rest
		s.Wants.SaveNow = true
	}
	b.moving = moved
	b.guideAge += t.Seconds()
	s.Wants.Redraw = s.Wants.Redraw || moved || b.guided() >= 0 && !status.Paused && !s.Look.ReducedMotion
}

// fit keeps the magnets those of the round in play, and within the room given
// to them. It reports whether there are any.
func (b *board) fit() bool {
	const smallestDoor = 40
	p, room := b.stage.Player, b.stage.Door.Size()
	if p.Round() == nil || min(room.X, room.Y) < smallestDoor {
		return b.door != nil && p.Round() != nil
	}
	switch {
	case b.door == nil || b.deal != p.Deal():
		if b.deal.Puzzle != p.Deal().Puzzle {
			b.effects = effects{}
		}
		puzzle := p.Result().Puzzle
		b.deal, b.door = p.Deal(), magnets.Deal(puzzle.Letters, puzzle.Key, room, rand.Uint64())
		if p.InLesson() {
			b.setLesson()
		}
	case b.door.Door != room:
		b.door.Resize(room)
		b.door.Arrive()
	default:
		return true
	}
	b.moving, b.stage.Wants.Redraw = true, true
	return true
}

func (b *board) playable() bool { return b.door != nil && !b.stage.Player.Over() }

func (b *board) Receive(event string) {
	if !b.playable() {
		return
	}
	b.moving = true
	switch event {
	case scene.Pause:
		b.door.LetGo()
	case Scatter:
		b.door.Scatter()
		b.stage.Cue(stage.Scatter)
	case Clear:
		b.clear()
	}
}

// bounds returns the door in its own coordinates.
func (b *board) bounds() geom.Rect { return geom.Rect{W: b.door.Door.X, H: b.door.Door.Y} }

func (b *board) round() *game.Round { return b.stage.Player.Round() }
