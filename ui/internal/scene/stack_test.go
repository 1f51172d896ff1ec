package scene_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"wooords/internal/platform"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/input"
	"wooords/ui/internal/scene"
)

var door, home, hud, menu = scene.Named("door"), scene.Named("home"), scene.Named("hud"), scene.Named("menu")

// A theatre is a stack of actors that note down every call.
type theatre struct {
	scene.Stack
	t      *testing.T
	actors map[string]*actor
	calls  []string
}

type actor struct {
	theatre        *theatre
	name           string
	opaque, claims bool
	// on holds what to do when a call of that name comes.
	on map[string]func()

	arrival scene.Arrival
	time    scene.Time
	status  scene.Status
}

func (a *actor) note(call string) {
	a.theatre.calls = append(a.theatre.calls, a.name+"."+call)
	if do := a.on[call]; do != nil {
		do()
	}
}

func (a *actor) Enter(arrival scene.Arrival)                          { a.arrival = arrival; a.note("enter") }
func (a *actor) Leave()                                               { a.note("leave") }
func (a *actor) Receive(event scene.Event)                            { a.note(string(event)) }
func (a *actor) Draw(canvas.Canvas, scene.Status)                     { a.note("draw") }
func (a *actor) Opaque() bool                                         { return a.opaque }
func (a *actor) Describe(below []platform.Element) []platform.Element { return below }
func (a *actor) Save() []byte                                         { return a.arrival.Saved }

func (a *actor) Update(t scene.Time, status scene.Status) {
	a.time, a.status = t, status
	a.note("update")
}

func (a *actor) Handle(event input.Event) bool {
	if event.Kind == input.Cancel {
		a.note("cancel")
	} else {
		a.note("handle")
	}
	return a.claims
}

func newTheatre(t *testing.T, open ...string) *theatre {
	s := &theatre{t: t, actors: map[string]*actor{}}
	for _, name := range []string{"home", "door", "hud", "menu"} {
		s.actors[name] = &actor{theatre: s, name: name, on: map[string]func(){}}
		s.Register(scene.Named(name), func() scene.Scene { return s.actors[name] })
	}
	for _, name := range open {
		s.Restore(scene.Named(name), nil)
	}
	return s
}

func (s *theatre) wantCalls(do func(), want string) {
	s.t.Helper()
	s.calls = nil
	do()
	if got := strings.Join(s.calls, " "); got != want {
		s.t.Errorf("the calls were %q, want %q", got, want)
	}
}

func (s *theatre) wantOpen(want string) {
	s.t.Helper()
	var open []string
	for route := range s.All() {
		open = append(open, route.String())
	}
	if got := strings.Join(open, " "); got != want {
		s.t.Errorf("%q are open, want %q", got, want)
	}
}

func (s *theatre) draw()  { s.Draw(canvas.Canvas{}) }
func (s *theatre) press() { s.Handle(input.Event{Kind: input.Down}) }

// overHalf is just over half a transition.
var overHalf = scene.Time{Real: scene.Transition / 2, Steps: int(scene.Transition/scene.Step)/2 + 1}

func TestASceneEntersIsActiveAndLeaves(t *testing.T) {
	s := newTheatre(t)
	advance := func(phase scene.Phase, presence float64) {
		t.Helper()
		moved := s.Update(overHalf)
		if got := s.actors["menu"].status; !moved || got.Phase != phase || math.Abs(got.Presence-presence) > 0.05 {
			t.Fatalf("moved is %t with %+v, want phase %d at %v", moved, got, phase, presence)
		}
	}
	s.wantCalls(func() { s.Open(menu) }, "menu.enter")
	advance(scene.Entering, 0.5)
	advance(scene.Active, 1)
	if s.Update(overHalf) {
		t.Error("an active scene counts as moving")
	}
	s.wantCalls(func() { s.Close(menu); s.Close(menu) }, "menu.leave")
	advance(scene.Leaving, 0.5)
	s.wantCalls(s.draw, "menu.draw")
	s.wantCalls(s.press, "")
	s.wantCalls(func() { s.Update(overHalf); s.draw() }, "")
}

func TestARestoredSceneIsActiveAtOnceWithItsState(t *testing.T) {
	s := newTheatre(t, "no longer registered")
	s.Restore(menu, []byte("state"))
	s.Update(scene.Time{})
	if got := s.actors["menu"]; got.status.Phase != scene.Active || string(got.arrival.Saved) != "state" {
		t.Errorf("restored as %+v with %q", got.status, got.arrival.Saved)
	}
	s.wantOpen("menu")
}

func TestALinkHandsItsSceneTheArgument(t *testing.T) {
	s := newTheatre(t)
	s.Follow(scene.Link{Route: menu, Argument: "flower"})
	if got := s.actors["menu"].arrival.Argument; got != "flower" {
		t.Errorf("the scene was handed %q", got)
	}
}

func TestOpeningAnUnknownRouteIsAFault(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, `no route "nowhere"`) {
			t.Errorf("the panic was %s", cause)
		}
	}()
	newTheatre(t).Open(scene.Named("nowhere"))
}

func TestDrawingGoesUpFromTheHighestActiveOpaqueScene(t *testing.T) {
	s := newTheatre(t, "home", "door", "hud")
	s.actors["door"].opaque, s.actors["menu"].opaque = true, true
	s.Open(menu)
	s.Update(overHalf)
	s.wantCalls(s.draw, "door.draw hud.draw menu.draw")
	s.Update(overHalf)
	s.wantCalls(s.draw, "menu.draw")
}

func TestInputGoesDownUntilItIsClaimed(t *testing.T) {
	s := newTheatre(t, "home", "door", "hud")
	s.actors["door"].claims = true
	s.wantCalls(s.press, "hud.handle door.handle")
	s.wantCalls(func() { s.Open(menu) }, "home.cancel door.cancel hud.cancel menu.enter")
}

func TestPausesNestAndStopTime(t *testing.T) {
	s := newTheatre(t, "door", "hud")
	actor := s.actors["door"]
	for i, c := range []struct {
		event scene.Event
		want  scene.Time
	}{
		{scene.Resume, overHalf}, // a stray one is not saved up
		{scene.Pause, scene.Time{}},
		{scene.Pause, scene.Time{}},
		{scene.Resume, scene.Time{}},
		{scene.Resume, overHalf},
	} {
		s.wantCalls(func() { s.Send(c.event, door) }, "door."+string(c.event))
		s.Update(overHalf)
		if actor.time != c.want || actor.status.Paused != (c.want == scene.Time{}) || s.actors["hud"].time != overHalf {
			t.Errorf("after event %d the door got %+v and %+v, and the HUD %+v", i, actor.time, actor.status, s.actors["hud"].time)
		}
	}
}

func TestOpeningAnOpenSceneGoesBackToIt(t *testing.T) {
	s := newTheatre(t, "home", "door", "hud", "menu")
	s.wantCalls(func() { s.Open(door) }, "menu.leave hud.leave")
	s.wantCalls(func() { s.CloseFrom(home) }, "door.leave home.leave")
	if s.Top() != (scene.Route{}) {
		t.Errorf("%q is still on top", s.Top())
	}
}

func TestScenesMayOpenAndCloseScenesFromAnyCallback(t *testing.T) {
	for call, provoke := range map[string]func(*theatre){
		"enter":  func(s *theatre) { s.Close(hud); s.Open(hud) },
		"leave":  func(s *theatre) { s.Close(hud) },
		"handle": (*theatre).press,
		"draw":   (*theatre).draw,
		"update": func(s *theatre) { s.Update(overHalf) },
		"ping":   func(s *theatre) { s.Send("ping", hud) },
		"cancel": func(s *theatre) { s.Open(menu) },
	} {
		t.Run(call, func(t *testing.T) {
			s := newTheatre(t, "home", "door", "hud")
			s.actors["hud"].on[call] = func() { s.CloseFrom(door); s.Open(menu) }
			provoke(s)
			s.wantOpen("home menu")
		})
	}
}

func TestClosingStopsAtASceneThatClosedOnTheWay(t *testing.T) {
	s := newTheatre(t, "home", "door", "hud")
	s.actors["hud"].on["leave"] = func() { s.Close(door) }
	s.CloseFrom(door)
	s.wantOpen("home")
}
