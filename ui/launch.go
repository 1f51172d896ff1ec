package ui

import (
	"strings"

	"wooords/assets"
	"wooords/internal/save"
	player "wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/board"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/screens"
)

// launch tracks the jobs that the first scene waits for. The history is not
// one of them, so a long one does not delay a restored puzzle.
type launch struct {
	saved       *save.Loaded
	started     bool
	historyRead bool
	// erasures tells a history read before "start afresh" from one read after.
	erasures int
	notices  []string
	link     string
}

func (g *Game) load() {
	g.readAppearance()
	g.stage.Errands.Go(func() func() {
		library := menu.ReadLibrary(assets.Files)
		fonts, err := canvas.LoadFonts(assets.Files)
		return func() {
			if g.failure = err; err == nil {
				g.failure = g.takeAssets(library, fonts)
			}
			g.startWhenReady()
		}
	})
	g.disk.Go(func() func() {
		loaded := g.config.Store.Load()
		return func() {
			g.launch.saved = &loaded
			g.startWhenReady()
		}
	})
}

func (g *Game) takeAssets(library menu.Library, fonts *canvas.Fonts) (err error) {
	g.stage.Look.Fonts = fonts
	g.stage.Scenes.Register(board.Name, func() scene.Scene { return board.New(g.stage) })
	if g.painter, err = canvas.NewPainter(fonts); err != nil {
		return err
	}
	g.catalogue, err = menu.NewCatalogue(g.stage, screens.Controllers(), library)
	return err
}

// ReloadAssets reads Config.Assets again. It is safe from any goroutine.
func (g *Game) ReloadAssets() {
	g.reloadSounds()
	g.stage.Errands.Go(func() func() {
		library := menu.ReadLibrary(assets.Files, g.config.Assets)
		return func() {
			if g.catalogue != nil {
				g.catalogue.Reload(library)
			}
			if mistake := g.mistake(); mistake != "" {
				g.config.Host.Announce(mistake)
			}
		}
	})
}

func (g *Game) startWhenReady() {
	if g.catalogue == nil || g.launch.saved == nil {
		return
	}
	saved, s := g.launch.saved, g.stage
	s.Player.Change(func(settings *save.Settings) { *settings = saved.Settings })
	g.saver.settings = saved.Settings
	g.followSystem(frame{})
	g.connect()
	g.restore(saved.Session)
	if len(saved.Session.Scenes) == 0 && !saved.Settings.Taught && g.config.Play == "" && g.launch.link == "" {
		screens.Teach(s)
	}
	g.launch.started, g.launch.notices = true, saved.Notices
	g.readHistory()
}

// restore puts back the round and the scenes. Those that need a round are left
// out if it cannot be had.
func (g *Game) restore(session save.Session) {
	s := g.stage
	if err := s.Player.Resume(session); err != nil {
		s.Toast(phrase.Error(err))
	}
	if len(session.Scenes) == 0 || session.Scenes[0].Name != screens.Home {
		s.Scenes.Restore(screens.Home, nil)
	}
	for _, saved := range session.Scenes {
		if saved.Name == board.Name && (s.Player.Round() == nil || !g.wants(session.Puzzle)) {
			break
		}
		s.Scenes.Restore(saved.Name, saved.State)
	}
	s.Away = s.Scenes.IsOpen(board.Name)
}

// wants reports whether the command line leaves room for the puzzle that was open.
func (g *Game) wants(open puzzles.ID) bool {
	p := g.stage.Player
	spent := p.InLesson() || p.InJam() && p.Over()
	return g.config.Play == "" || g.config.Play == open && !spent
}

func (g *Game) readHistory() {
	erasures := g.launch.erasures
	g.disk.Go(func() func() {
		stored, notices := g.config.Store.LoadHistory()
		history := player.NewHistory(stored, g.config.Dictionary())
		return func() {
			if erasures == g.launch.erasures {
				g.takeHistory(history, notices)
			} else {
				g.readHistory()
			}
		}
	})
}

func (g *Game) takeHistory(history player.History, notices []string) {
	s := g.stage
	s.Player.SetHistory(history)
	if !g.launch.historyRead && g.config.Play != "" {
		if s.Scenes.IsOpen(board.Name) {
			s.Scenes.Open("hud")
		} else {
			screens.Play(s, g.config.Play)
		}
	}
	if notices = append(g.launch.notices, notices...); len(notices) > 0 {
		s.Scenes.Close("notice")
		g.catalogue.Open("notice", strings.Join(notices, "\n"))
	}
	g.launch.historyRead, g.launch.notices = true, nil
	g.followLink()
}

// CheckPlay returns the reason why config.Play cannot be played today, if there is one.
func CheckPlay(config Config) error {
	if config.Play == "" || config.Play == puzzles.JamID {
		return nil
	}
	_, err := player.Playable(config.Play, puzzles.DateOf(config.Host.Now()), config.Dictionary())
	return err
}
