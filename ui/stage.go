package ui

import (
	"math/rand/v2"

	"wooords/internal/jobs"
	"wooords/internal/session"
	"wooords/ui/internal/art"
	"wooords/ui/internal/online"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
)

// newStage makes the parts that scenes are handed.
func newStage(config Config, background *jobs.Lane) *stage.Stage {
	source := config.random
	if source == nil {
		source = rand.NewPCG(rand.Uint64(), rand.Uint64())
	}
	s := &stage.Stage{Scenes: new(scene.Stack), Look: new(theme.Look), Table: new(stage.Table), Wants: new(stage.Wants), Random: rand.New(source)}
	s.Backdrop = &art.Backdrop{Look: s.Look}
	s.Player = session.New(config.Store, config.Dictionary, s.Random)
	s.Online = online.New(config.Jobs, config.Store, s.Player, s.Random)
	s.Online.BuiltIn = tidyAddress(config.DefaultServer)
	s.Feedback = stage.NewFeedback(config.Host, s.Player, s.Wants)
	s.System = &stage.System{Host: config.Host, Lane: background, Feedback: s.Feedback, Site: config.Site}
	s.Meanings = &stage.Meanings{Lane: config.Jobs.NewLane(), Book: config.Definitions, Dictionary: config.Dictionary}
	s.Reminder = &stage.Reminder{Host: config.Host, Player: s.Player, Feedback: s.Feedback, Dictionary: config.Dictionary, Lane: config.Jobs.NewLane()}
	s.Launcher = &stage.Launcher{Player: s.Player, Scenes: s.Scenes, Table: s.Table, Feedback: s.Feedback}
	s.Moments = &stage.Moments{Player: s.Player, Scenes: s.Scenes, Look: s.Look, Feedback: s.Feedback, Wants: s.Wants}
	s.Rooms = &stage.Rooms{Player: s.Player, Online: s.Online, Scenes: s.Scenes, Launcher: s.Launcher, Feedback: s.Feedback}
	return s
}
