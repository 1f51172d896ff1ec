// Package audio plays music and effects. Every sound is streamed from its file
// by jobs, so nothing here ever makes its caller wait. It is for this module:
// its Config takes internal types.
package audio

import (
	"io/fs"
	"log/slog"
	"time"

	"wooords/audio/internal/mix"
	"wooords/audio/internal/stream"
	"wooords/internal/jobs"
)

// Silencing is quick, because the system may be about to stop the process.
const silenceFade, restoreFade = 50 * time.Millisecond, 500 * time.Millisecond

// Config is what a player is wired to.
type Config struct {
	Jobs *jobs.Runner
	// Folders are searched in order for a file with a sound's name, whatever its
	// extension or case. A bad file is passed over: [Check] says what is wrong
	// with it. Files must be able to seek.
	Folders []fs.FS
	// Music names the sound that loops. Its file may be slow to open.
	Music string
	// Open opens the device. If it is nil or fails, the player is silent.
	Open Opener
}

// A Player starts with both gains at zero. Its methods are safe from any goroutine.
type Player struct {
	config Config
	mixer  *mix.Mixer
	// feeder does all the decoding, and owns the fields below. What can block for
	// long, opening the device or the music, is left to opener.
	feeder, opener *jobs.Lane

	device    Device        // nil until it is open, and once it has failed
	listening chan struct{} // closed to stop listening; nil unless the device is running

	musicGain, effectsGain float64
	silenced               bool
	underruns              int // as last logged
	musicSought            bool
	musicVersion           stream.Version
}

// New starts opening the device and returns at once. Effects are dropped until it is open.
func New(config Config) *Player {
	p := &Player{config: config, feeder: config.Jobs.NewLane(), opener: config.Jobs.NewLane(), mixer: mix.New()}
	if config.Open != nil {
		run(p.opener, func() { p.openDevice(config.Open) })
	}
	return p
}

// Play starts an effect. If every voice is in use, the oldest effect gives way.
func (p *Player) Play(name string) {
	p.do(func() {
		if !p.audible(p.effectsGain) {
			return
		}
		if effect := p.first(name, stream.Open); effect != nil {
			p.mixer.PlayEffect(effect)
		}
	})
}

// SetEffectsGain scales the effects, from 0 for none to 1.
func (p *Player) SetEffectsGain(gain float64) {
	p.do(func() {
		p.effectsGain = gain
		p.mixer.SetEffectsLevel(p.unlessSilenced(gain))
	})
}

// FadeMusic takes the music to a gain from 0 to 1. At 0 it waits where it is.
func (p *Player) FadeMusic(gain float64, fade time.Duration) {
	p.do(func() {
		p.musicGain = gain
		if !p.silenced {
			p.mixer.SetMusicLevel(gain, fade)
		}
	})
}

// SetSilenced stops all sound whatever the gains, or lets it be heard again.
func (p *Player) SetSilenced(silenced bool) {
	p.do(func() {
		p.silenced = silenced
		p.mixer.SetEffectsLevel(p.unlessSilenced(p.effectsGain))
		if silenced {
			p.mixer.SetMusicLevel(0, silenceFade)
		} else {
			p.mixer.SetMusicLevel(p.musicGain, restoreFade)
		}
	})
}

// Reload starts the music again if its file has changed. Effects need no
// reloading, since each is looked for as it is played.
func (p *Player) Reload() {
	p.do(func() { p.musicSought = false })
}

func (p *Player) unlessSilenced(gain float64) float64 {
	if p.silenced {
		return 0
	}
	return gain
}

func (p *Player) audible(gain float64) bool { return p.device != nil && p.unlessSilenced(gain) > 0 }

// do makes a change on the feeder, and brings the voices and the device into line with it.
func (p *Player) do(change func()) {
	run(p.feeder, func() {
		change()
		if !p.musicSought && p.audible(p.musicGain) {
			p.musicSought = true
			run(p.opener, p.openMusic)
		}
		if p.device != nil {
			p.mixer.Feed()
			p.logUnderruns()
			p.driveDevice()
		}
	})
}

func (p *Player) logUnderruns() {
	if total := p.mixer.Underruns(); total > p.underruns {
		p.underruns = total
		slog.Debug("a sound ran dry before it was fed", "times", total)
	}
}

func (p *Player) openMusic() {
	music := p.first(p.config.Music, stream.OpenLoop)
	if music == nil {
		return
	}
	p.do(func() {
		if music.Version == p.musicVersion {
			music.Close()
			return
		}
		p.musicVersion = music.Version
		p.mixer.PlayMusic(music)
	})
}

// run queues a job that has no result, and so does not wake the game's loop.
func run(lane *jobs.Lane, work func()) {
	lane.Go(func() func() {
		work()
		return nil
	})
}
