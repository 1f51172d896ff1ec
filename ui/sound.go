package ui

import (
	"io/fs"
	"slices"
	"time"

	"wooords/audio"
	"wooords/internal/jobs"
	"wooords/ui/internal/route"
	"wooords/ui/internal/stage"
)

const (
	musicName = "music"

	// The music's share of its volume: it makes room for thinking, and more for a pause.
	musicInMenus, musicInPlay, musicInPause = 1.0, 0.6, 0.3

	sceneFade      = 1200 * time.Millisecond
	backgroundFade = 300 * time.Millisecond
	sliderFade     = 80 * time.Millisecond
)

// sound is the audio player, and what it was last told.
type sound struct {
	player                     *audio.Player
	musicVolume, effectsVolume float64
	musicShare                 float64

	// custom is the sounds folder of Config.Assets, or nil. Checking it means
	// decoding all of it, which has a lane to itself.
	custom   fs.FS
	checker  *jobs.Lane
	mistakes []error
}

func newSound(config Config) sound {
	s, folders := sound{checker: config.Jobs.NewLane()}, config.Sounds
	if config.Assets != nil {
		if custom, err := fs.Sub(config.Assets, "sounds"); err == nil {
			s.custom, folders = custom, slices.Concat([]fs.FS{custom}, folders)
		}
	}
	s.player = audio.New(audio.Config{Jobs: config.Jobs, Folders: folders, Music: musicName, Open: config.Speaker})
	return s
}

// playSounds sets the volumes first, so that a slider's tick is heard at its new level.
func (g *Game) playSounds(frame) {
	s, settings, wants := &g.sound, g.stage.Player.Settings(), g.stage.Wants
	if settings.EffectsVolume != s.effectsVolume {
		s.effectsVolume = settings.EffectsVolume
		s.player.SetEffectsGain(gainOf(s.effectsVolume))
	}
	s.fadeMusic(settings.MusicVolume, g.musicShare())
	for _, name := range wants.Sounds {
		s.player.Play(name)
	}
	wants.Sounds = wants.Sounds[:0]
}

func (g *Game) musicShare() float64 {
	switch scenes := g.stage.Scenes; {
	case g.controls.inBackground:
		return 0
	case scenes.IsOpen(route.Settings): // where the slider is judged by ear
		return musicInMenus
	case scenes.IsOpen(route.Pause):
		return musicInPause
	case scenes.IsOpen(route.Door):
		return musicInPlay
	}
	return musicInMenus
}

func (s *sound) fadeMusic(volume, share float64) {
	fade := sceneFade
	switch {
	case volume == s.musicVolume && share == s.musicShare:
		return
	case share == s.musicShare:
		fade = sliderFade
	case share == 0:
		fade = backgroundFade
	}
	s.musicVolume, s.musicShare = volume, share
	s.player.FadeMusic(gainOf(volume)*share, fade)
}

// gainOf makes a slider's steps sound about even.
func gainOf(volume float64) float64 { return volume * volume }

// reloadSounds is safe from any goroutine.
func (g *Game) reloadSounds() {
	s := &g.sound
	if s.custom == nil {
		return
	}
	s.player.Reload()
	s.checker.Go(func() func() {
		var mistakes []error
		for _, name := range append(stage.Sounds(), musicName) {
			if err := audio.Check(s.custom, name); err != nil {
				mistakes = append(mistakes, err)
			}
		}
		return func() {
			s.mistakes = mistakes
			if len(mistakes) > 0 {
				g.config.Host.Announce(mistakes[0].Error())
			}
		}
	})
}
