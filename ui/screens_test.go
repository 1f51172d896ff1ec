package ui

import (
	"fmt"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/assets"
	"wooords/internal/platform"
	"wooords/internal/save"
	"wooords/internal/testkit/pilot"
	"wooords/internal/testkit/testserver"
	"wooords/ui/internal/art"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/screens"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
)

func TestEveryNameInEveryViewLeadsSomewhere(t *testing.T) {
	catalogue := atHome(t).game.catalogue
	catalogue.Reload(menu.ReadLibrary(assets.Files))
	for _, mistake := range catalogue.Mistakes() {
		t.Error(mistake)
	}
}

func TestAViewIsNotReadUntilItIsOpened(t *testing.T) {
	folder := fstest.MapFS{"views/about.xml": {Data: []byte("<broken")}}
	r := atHome(t)
	s := r.game.stage
	if _, err := menu.NewCatalogue(s, screens.Controllers(s), menu.OpenLibrary(assets.Files, folder)); err != nil {
		t.Errorf("a view that was never opened stopped the launch: %v", err)
	}
}

func TestARouteWithNoViewStopsTheLaunch(t *testing.T) {
	theme, _ := fs.ReadFile(assets.Files, "theme.xml")
	library := menu.ReadLibrary(fstest.MapFS{"theme.xml": {Data: theme}})
	if _, err := menu.NewCatalogue(&stage.Stage{Scenes: new(scene.Stack)}, menu.Controllers{}, library); err == nil || !strings.Contains(err.Error(), "has no view") {
		t.Errorf("got %v", err)
	}
}

func TestEveryViewHasARoute(t *testing.T) {
	views, _ := fs.Glob(assets.Files, "views/*.xml")
	for _, file := range views {
		if name := strings.TrimSuffix(path.Base(file), ".xml"); !slices.Contains(route.All(), scene.Named(name)) {
			t.Errorf("the view %q has no route", name)
		}
	}
}

// tour visits every view, those that only trouble or a built-in server brings up included.
func (r *rig) tour(visit func(name string)) {
	visited := map[string]bool{}
	note := func(name string) {
		visited[r.Top()] = true
		visit(name)
	}
	r.Tour(note)
	for _, id := range pilot.TouredTwists {
		r.open(id)
		r.TourTwist(id, note)
	}
	server := testserver.StartWithClock(r.T)
	r.game.stage.Online.SetServer(server.URL)
	r.game.stage.Scenes.Open(route.Home)
	r.Settle()
	r.TourRooms(server, note)
	for _, link := range []scene.Link{
		{Route: route.Consent},
		{Route: route.ChallengeFrom.Route},
		route.ConfirmAlias.To("WWWWWWWWWWWWWWWWWWWW"),
		route.AccountNotice.To("The server lost part of your account. Your words are safe. Your friend code is new. Add these friends again: Björn, Wordsworth."),
		route.Notice.To("Part of your save was damaged, so an earlier copy of it is in use. The damaged file has been kept beside it."),
		route.Erasing.To("The save folder is read-only, so nothing was erased."),
	} {
		r.game.stage.Scenes.Follow(link)
		r.Settle()
		note(link.Route.String())
	}
	for _, view := range route.All() {
		if view != route.Door && !visited[view.String()] {
			r.T.Errorf("the tour misses the view %q", view)
		}
	}
}

func (r *rig) audit(where string) {
	for _, fault := range r.game.catalogue.Audit() {
		r.T.Errorf("%s: %v", where, fault)
	}
	for _, magnet := range r.Magnets() {
		if magnet.Value == "" && magnet.W < 44 {
			r.T.Errorf("%s: a loose magnet is only %.0f points wide", where, magnet.W)
			break
		}
	}
}

func TestNothingOverlapsClipsOrIsTooSmall(t *testing.T) {
	for _, size := range []geom.Point{{X: 320, Y: 568}, {X: 390, Y: 844}, {X: 844, Y: 390}, {X: 820, Y: 1180}, {X: 1440, Y: 900}} {
		for _, large := range []bool{false, true} {
			t.Run(fmt.Sprintf("%v large=%v", size, large), func(t *testing.T) {
				t.Parallel()
				r := newRig(t)
				r.size = size
				r.launch("").change(func(s *save.Settings) { s.LargeText = large })
				r.tour(r.audit)
			})
		}
	}
}

func TestEveryScreenClearsANotchedPhonesEdges(t *testing.T) {
	r := newRig(t).launch("")
	r.host.Insets = platform.Insets{Top: 47, Bottom: 34}
	r.tour(func(name string) {
		r.audit(name)
		for _, e := range r.Report().Elements {
			if e.Y < 47 || e.Y+e.H > 844-34 {
				t.Errorf("%s: %q is under the notch or the home bar", name, e.Label)
			}
		}
	})
}

func TestTextMeetsContrastInEveryPalette(t *testing.T) {
	for _, look := range []save.Settings{{Theme: "dark"}, {Theme: "light", HighContrast: true}, {Theme: "dark", HighContrast: true}, {Theme: "light"}} {
		r := newRig(t).launch("")
		r.change(func(s *save.Settings) { s.Theme, s.HighContrast = look.Theme, look.HighContrast })
		r.tour(r.audit)

		// These are drawn by Go code, which the audit of a view cannot see into.
		now := r.game.stage.Look
		for ink, grounds := range map[theme.Role][]theme.Role{
			theme.Ink: {theme.Note, theme.Card, theme.Marker}, theme.Muted: {theme.Note, theme.Card},
			theme.Bonus: {theme.Note}, theme.Pen: {theme.Note}, theme.Warning: {theme.Note},
			theme.OnColour: art.Colours[:], theme.OnGold: {theme.Gold}, theme.OnToast: {theme.Toast},
		} {
			for _, ground := range grounds {
				if ratio := theme.Contrast(now.Paper[ink], now.Paper[ground]); ratio < 4.5 {
					t.Errorf("%s, high contrast %v: %s on %s has a contrast of %.2f", look.Theme, look.HighContrast, ink, ground, ratio)
				}
			}
		}
	}
}

func TestEveryScreenComesBackAfterARelaunch(t *testing.T) {
	r := newRig(t)
	r.size = geom.Pt(320, 568) // small, so that most screens scroll
	scrolled := 0
	r.launch("").tour(func(name string) {
		top := r.Report().Screen
		r.events = append(r.events, wheel(70))
		r.Tick(1)
		before := r.Report().Screen
		if !reflect.DeepEqual(top, before) {
			scrolled++
		}
		if r.relaunchAndPlayOn() {
			r.events = append(r.events, wheel(70))
			r.Tick(1)
		}
		if after := r.Report().Screen; !reflect.DeepEqual(unfocused(before), unfocused(after)) && !pilot.Ticks(name) {
			t.Errorf("%s was\n%+v\nand came back as\n%+v", name, before, after)
		}
		r.Press(ebiten.KeyHome)
	})
	if scrolled < 10 {
		t.Errorf("only %d screens scrolled, too few to show that scrolling is restored", scrolled)
	}
}

// relaunchAndPlayOn also uncovers a timed game, in which no more than a frame or two then passes.
func (r *rig) relaunchAndPlayOn() (openedAnew bool) {
	top := r.Top()
	r.relaunch()
	if r.game.stage.Scenes.IsOpen(route.Room) {
		r.awaitRoom()
	}
	if r.Top() != "pause" || top == "pause" {
		return false
	}
	r.Press(ebiten.KeyEscape)
	if top == "words" {
		r.game.stage.Scenes.Open(route.Words)
		r.Settle()
	}
	return top == "words"
}

func unfocused(screen platform.Screen) platform.Screen {
	screen.Elements = slices.Clone(screen.Elements)
	for i := range screen.Elements {
		screen.Elements[i].Focused = false
	}
	return screen
}

func TestTabReachesEveryControlAndShowsIt(t *testing.T) {
	r := newRig(t)
	r.size = geom.Pt(320, 568)
	r.launch("").tour(func(name string) {
		unreached, reached := map[string]bool{}, map[string]bool{}
		for range 60 {
			r.Press(ebiten.KeyTab)
			focused := 0
			for _, e := range r.Report().Elements {
				if e.Focused && e.H >= 43 {
					reached[e.Label] = true
					focused++
				}
				if e.Role != platform.Text && e.Role != platform.Magnet && e.Value != "unavailable" {
					unreached[e.Label] = true
				}
			}
			if focused != 1 {
				t.Fatalf("%s: %d controls are focused and in full view", name, focused)
			}
		}
		for label := range unreached {
			if !reached[label] {
				t.Errorf("%s: Tab never reaches %q", name, label)
			}
		}
		r.relaunchAndPlayOn() // puts the focus away, so that Enter is the game's again
	})
}

func TestNoScreenGivesAwayAnUnfoundWord(t *testing.T) {
	r := playing(t, wonderful)
	r.TypeWords("flow")
	secrets := slices.DeleteFunc(r.Goal(wonderful), func(word string) bool { return word == "flow" || word == "word" })
	look := func() {
		t.Helper()
		shown := strings.FieldsFunc(strings.ToLower(strings.Join(r.Labels(), " ")+" "+r.Report().Clipboard), func(c rune) bool { return c < 'a' || c > 'z' })
		for _, word := range secrets {
			if slices.Contains(shown, word) {
				t.Errorf("%s gives away %q", r.Top(), word)
			}
		}
	}
	for _, step := range []string{"Hints", "Back", "1 of", "Back", "Pause", "See results", "Share", "Your words", "Back"} {
		r.Choose(step)
		look()
	}
	r.Choose("Show answers", "Show them")
	r.Control("frown")
	r.Back()
	r.ExpectText("The nine-letter word is wonderful")
}

func TestAToastCoversNoTitleNoMagnetAndNoWayOn(t *testing.T) {
	waysOn := []string{"Keep playing", "Next level", "Play again", "Resume", "Share", "Clear", "Scatter", "Start playing"}
	for _, size := range []geom.Point{{X: 320, Y: 568}, {X: 390, Y: 844}, {X: 844, Y: 390}} {
		r := newRig(t)
		r.size = size
		r.launch("").tour(func(name string) {
			s := r.game.stage
			toasts := s.Feedback.Toasts
			s.Feedback.Toast("Copied, ready to paste")
			toast, _ := s.Feedback.Toasts.Place(s.Look, s.Scenes)
			s.Feedback.Toasts = toasts
			for _, e := range r.Report().Elements {
				matters := e.Role == platform.Magnet || e.Y+e.H < 64 || slices.Contains(waysOn, e.Label)
				if matters && toast.Overlaps(geom.Rect{X: e.X, Y: e.Y, W: e.W, H: e.H}) {
					t.Errorf("at %v, on %s, a toast covers %q", size, name, e.Label)
				}
			}
		})
	}
}
