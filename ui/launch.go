package ui

import (
	"log/slog"
	"strings"

	"wooords/assets"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/room"
	"wooords/internal/save"
	"wooords/puzzles"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/door"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/screens"
)

// launch tracks the jobs that the first scene waits for. The history is not
// one of them, so a long one does not delay a restored puzzle.
type launch struct {
	saved   *save.Loaded
	started bool
	// link and edited may come too early, and wait here.
	link   string
	edited *menu.Library
}

func (g *Game) load() {
	g.readAppearance()
	g.background.Go(func() func() {
		library := menu.OpenLibrary(assets.Files)
		fonts, err := canvas.LoadFonts(assets.Files)
		return func() {
			g.failure = err
			if err == nil {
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
	g.stage.Scenes.Register(route.Door, func() scene.Scene { return door.New(g.stage) })
	if g.painter, err = canvas.NewPainter(fonts, g.pictures); err != nil {
		return err
	}
	g.catalogue, err = menu.NewCatalogue(g.stage, screens.Controllers(g.stage), library)
	return err
}

// ReloadAssets reads Config.Assets again. It is safe from any goroutine.
func (g *Game) ReloadAssets() {
	g.reloadSounds()
	g.background.Go(func() func() {
		library := menu.ReadLibrary(assets.Files, g.config.Assets)
		return func() {
			g.launch.edited = &library
			g.takeEdits()
		}
	})
}

// takeEdits waits for the start, since views are checked against the player and the look.
func (g *Game) takeEdits() {
	if g.launch.edited == nil || !g.launch.started {
		return
	}
	g.catalogue.Reload(*g.launch.edited)
	g.launch.edited = nil
	g.pictures.Forget()
	for _, fault := range g.catalogue.Audit() {
		slog.Warn("a view is hard to read or touch", "because", fault)
	}
	if mistake := g.mistake(); mistake != "" {
		g.config.Host.Announce(mistake)
	}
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
	s.Player.SetTime(g.config.Host.Now())
	g.restore(saved.Session)
	first := len(saved.Session.Scenes) == 0 && !saved.Settings.Taught
	if first {
		s.Reminder.FirstLaunch = s.Player.Today()
	}
	s.Reminder.Check()
	if first && g.config.Play == "" && g.launch.link == "" {
		s.Launcher.Teach()
	}
	g.launch.started, g.history.notices = true, saved.Notices
	g.takeEdits()
	g.readHistory()
}

// restore puts back the round and the scenes. Those that need a round are left
// out if it cannot be had.
func (g *Game) restore(session save.Session) {
	s := g.stage
	if err := s.Player.Resume(session); err != nil {
		s.Feedback.ToastError(err)
	}
	s.Table.Doors = session.Doors
	if len(session.Scenes) == 0 || scene.Named(session.Scenes[0].Name) != route.Home {
		s.Scenes.Restore(route.Home, nil)
	}
	for _, saved := range session.Scenes {
		next := scene.Named(strings.TrimPrefix(saved.Name, inRoom))
		if next == route.Door && (s.Player.Round() == nil || !g.wants(s.Player.OpenID())) || next == route.Room && !g.wants(s.Player.Visit().Room.Code.ID()) {
			break
		}
		s.Scenes.Restore(next, saved.State)
	}
	s.Table.Away = s.Scenes.IsOpen(route.Door)
}

// wants reports whether the command line leaves room for the puzzle that was open.
func (g *Game) wants(open puzzles.ID) bool {
	p := g.stage.Player
	spent := room.CodeOf(open) == "" && (p.InLesson() || p.Mode().Dealt() && p.Over())
	return g.config.Play == "" || g.config.Play == open && !spent
}

// playFromCommandLine needs the history, which holds any run of that puzzle.
func (g *Game) playFromCommandLine() {
	switch s := g.stage; {
	case g.config.Play == "":
	case s.Scenes.IsOpen(route.Door) && room.CodeOf(g.config.Play) == "":
		s.Scenes.Open(route.HUD.Route)
	default:
		s.Launcher.Play(g.config.Play)
		s.Player.TakeEntered() // a welcome would be in the way of typing
	}
}

// CheckPlay returns the reason why config.Play cannot be played today, if there is one.
func CheckPlay(config Config) error {
	if config.Play == "" || room.CodeOf(config.Play) != "" { // only its server knows of a room
		return nil
	}
	_, err := mode.Playable(config.Play, puzzles.DateOf(config.Host.Now()), config.Dictionary())
	return err
}
