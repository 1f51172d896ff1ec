package ui

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/assets"
	"wooords/game/profile"
	"wooords/internal/platform"
	"wooords/internal/rules/souvenirs"
	"wooords/internal/save"
	"wooords/internal/testkit/pilot"
	"wooords/internal/testkit/testserver"
	"wooords/puzzles"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
)

// withStars stores three stars on each of the first so many levels.
func (r *rig) withStars(levels int) *rig {
	r.T.Helper()
	history := profile.Profile{Records: map[puzzles.ID]profile.Record{}}
	for level := 1; level <= levels; level++ {
		history.Records[puzzles.LevelID(level)] = profile.Record{PracticeStars: 3}
	}
	store := save.New(r.storage)
	settings := store.Load().Settings
	settings.Taught = true
	store.SetSettings(settings)
	store.SetSession(save.Session{Open: history})
	store.SetSession(save.Session{})
	if err := store.Flush(); err != nil {
		r.T.Fatal(err)
	}
	return r
}

// freezer returns the souvenirs that are up, from left to right.
func (r *rig) freezer() []platform.Element {
	up := slices.DeleteFunc(slices.Clone(r.Report().Elements), func(e platform.Element) bool { return !strings.HasPrefix(e.Label, "Souvenir, ") })
	slices.SortStableFunc(up, func(a, b platform.Element) int { return int(a.X - b.X) })
	return up
}

func (r *rig) expectFreezer(want string) {
	r.T.Helper()
	var names []string
	for _, e := range r.freezer() {
		names = append(names, strings.TrimPrefix(e.Label, "Souvenir, "))
	}
	if got := strings.Join(names, ", "); got != want {
		r.T.Errorf("the freezer has %q, want %q", got, want)
	}
}

func TestEverySouvenirAndTwistHasItsOwnPicture(t *testing.T) {
	s := atHome(t).game.stage
	taken := map[string]bool{}
	expect := func(name, picture string) {
		if _, err := fs.Stat(assets.Pictures, "pictures/"+picture+".png"); err != nil || taken[picture] {
			t.Errorf("%s has the picture %q, which is taken or missing: %v", name, picture, err)
		}
		taken[picture] = true
	}
	for _, souvenir := range s.Player.Souvenirs() {
		expect(souvenir.Name, s.Look.Theme.Souvenir(string(souvenir.ID)))
	}
	if len(taken) < 2*len(puzzles.Packs()) {
		t.Errorf("there are only %d souvenirs", len(taken))
	}
	clear(taken)
	for kind := puzzles.Fused; kind <= puzzles.Ladder; kind++ {
		expect(kind.String(), s.Look.Theme.Twist(kind.String()))
	}
}

func TestANewPlayerSeesSilhouettesAndWhatEarnsThem(t *testing.T) {
	r := atHome(t)
	r.expectFreezer("")
	r.ExpectText("Still to earn: It Sticks")
	r.Choose("Souvenirs")
	r.ExpectText("It Sticks. Earn your first star. 0 of 1")
}

func TestADraggedSouvenirStaysWhereItIsLeft(t *testing.T) {
	r := newRig(t).withStars(20)
	r.size = geom.Pt(1024, 640)
	r.launch("").expectFreezer("Milk Taster, Milk Master")
	fromX, fromY := pilot.Centre(r.Control("Souvenir, Milk Taster"))
	want := geom.Pt(fromX+14, fromY+22)
	r.Drag(fromX, fromY, want.X, want.Y)
	for _, step := range []func(){r.Settle, r.relaunch} {
		step()
		r.Expect("home")
		if got := geom.Pt(pilot.Centre(r.Control("Souvenir, Milk Taster"))); got.Distance(want) > 1 {
			t.Errorf("it is at %v, want %v", got, want)
		}
	}
}

func TestASouvenirDroppedOnAnotherChangesPlacesWithIt(t *testing.T) {
	r := newRig(t).withStars(40).launch("")
	fromX, fromY := pilot.Centre(r.Control("Souvenir, Milk Taster"))
	toX, toY := pilot.Centre(r.Control("Souvenir, Toast Taster"))
	r.Drag(fromX, fromY, toX, toY)
	r.expectFreezer("Toast Taster, Milk Master, Milk Taster, Toast Master")

	r.Carry(toX, toY, fromX, fromY)
	r.regainFocus()
	r.Up(r.Pointer)
	r.Settle()
	r.expectFreezer("Toast Taster, Milk Master, Milk Taster, Toast Master")
}

func TestNoDragOrResizeLosesASouvenir(t *testing.T) {
	r, random := newRig(t).withStars(60).launch(""), rand.New(rand.NewPCG(13, 0))
	sizes := []geom.Point{{X: 320, Y: 568}, {X: 390, Y: 844}, {X: 568, Y: 320}, {X: 844, Y: 390}, {X: 1440, Y: 900}}
	for range 120 {
		r.size = sizes[random.IntN(len(sizes))]
		r.Settle()
		up := r.freezer()
		if len(up) != souvenirs.MostUp {
			t.Fatalf("at %v the freezer has %+v", r.size, up)
		}
		for i, e := range up {
			place := geom.Rect{X: e.X, Y: e.Y, W: e.W, H: e.H}
			overlaps := func(o platform.Element) bool {
				return place.Inset(0.01, 0.01).Overlaps(geom.Rect{X: o.X, Y: o.Y, W: o.W, H: o.H})
			}
			if min(e.W, e.H) < 43.99 || !(geom.Rect{W: r.size.X, H: r.size.Y}).Encloses(place) || slices.ContainsFunc(up[:i], overlaps) {
				t.Fatalf("at %v, %s is small, lost or hidden among %+v", r.size, e.Label, up)
			}
		}
		x, y := pilot.Centre(up[random.IntN(len(up))])
		to := geom.Pt(x, y).Add(geom.Polar(60+300*random.Float64(), 7*random.Float64()))
		r.Drag(x, y, to.X, to.Y)
	}
}

func TestTheKeyboardAndAScreenReaderArrangeTheFreezer(t *testing.T) {
	r := newRig(t).withStars(80).launch("")
	use := func(label string) {
		t.Helper()
		r.tabTo(label)
		r.Press(ebiten.KeyEnter)
		r.Settle()
	}
	use("Souvenir, Milk Taster")
	use("Move right")
	r.expectHeard("On the freezer, 2 of 6")
	r.Back()
	r.expectFreezer("Milk Master, Milk Taster, Toast Taster, Toast Master, Butter Taster, Butter Master")

	for _, label := range []string{"Souvenir, Toast Taster", "Take it down", "Done", "Souvenirs", "Berries Master", "Put it up"} {
		r.signal(platform.Activate, r.Control(label))
	}
	r.expectHeard("On the freezer, 3 of 6")
	r.Choose("Done", "Berries Taster")
	r.ExpectText("The door is full, so Milk Taster will come down")
	r.Choose("Put it up", "Done", "Back")
	r.relaunch()
	r.expectFreezer("Milk Master, Berries Taster, Berries Master, Toast Master, Butter Taster, Butter Master")
}

func TestASecondDeviceEarnsTheSameSouvenirsAndDoorsQuietly(t *testing.T) {
	server := testserver.Start(t)
	first, second := connected(t, server), connected(t, server)
	first.launch("level/20").EarnStar("level/20")
	first.Choose("Pause", "Leave", "Use this door at home", "Carry on")
	first.openAccount()
	first.Choose("Link another device")
	second.join(first.shownCode())
	for _, r := range []*rig{first, second} {
		r.GoHome()
		r.wait(5 * time.Second)
		r.Expect("home")
	}
	had, has := first.game.stage.Player.Souvenirs().Earned(), second.game.stage.Player.Souvenirs().Earned()
	if len(had) == 0 || !slices.Equal(had, has) || len(second.freezer()) != len(had) {
		t.Errorf("one device has %v, and the other %v, with %d up", had, has, len(second.freezer()))
	}
	if second.hasHeard("New ") {
		t.Errorf("old history was celebrated: %q", second.Report().Announcements)
	}
	if one, other := first.game.stage.Look.Door, second.game.stage.Look.Door; one != "Toast" || other != "" {
		t.Errorf("the doors are %q and %q, but each is its device's own", one, other)
	}
	second.Choose("Souvenirs", "Choose your door", "Toast")
	if got := second.Control("Toast").Value; got != "selected" {
		t.Errorf("the second device's door of Toast is %q", got)
	}
}

func TestOnlyAnOpenDoorCanBeChosen(t *testing.T) {
	r := newRig(t).withStars(20).launch("")
	expectDoor := func(want string) {
		t.Helper()
		if got := r.game.stage.Look.Door; got != want {
			t.Errorf("the door is %q, want %q", got, want)
		}
	}
	r.Choose("Souvenirs", "Choose your door", "Toast", "Butter")
	r.relaunch()
	expectDoor("Toast")
	r.Choose("Mint")
	expectDoor("")
	r.Choose("Milk", "Back", "Back", "Settings", "Start afresh", "Erase all", "Skip")
	expectDoor("")
	r.expectFreezer("")
}

func TestAPathOpensAtWhatIsNextAndShowsEachStop(t *testing.T) {
	r := newRig(t).withStars(15).launch("level/16")
	r.TypeWords(r.Goal("level/16")[0])
	r.Choose("Pause", "Leave", "All levels", "Milk")
	if i := slices.IndexFunc(r.Report().Elements, func(e platform.Element) bool { return e.Value == "selected" }); i < 0 ||
		!strings.HasPrefix(r.Labels()[i], "Level 16, 0 stars, 1 of") || !strings.HasSuffix(r.Labels()[i], "words left") {
		t.Errorf("level 16 is not next and unfinished among %q", r.Labels())
	}
	r.Press(ebiten.KeyEnd)
	r.expectTexts("Level 20, locked", "Twist 7, Fused, locked", "Souvenir, Milk Master: Earn a star on every level of Milk, 15 of 20")
	r.Choose("Twist 1, Stuck, 0 stars")
	r.EarnStar("twist/1")
	r.Choose("Pause", "Leave")
	if label := r.LabelWith("Twist 1,"); strings.Contains(label, "0 stars") || !strings.HasSuffix(label, "words left") {
		t.Errorf("the twist is %q", label)
	}
}

func TestALongJourneyFitsEveryWindow(t *testing.T) {
	r := newRig(t).withStars(puzzles.LevelCount - 30).launch("")
	scenes := r.game.stage.Scenes
	links := []scene.Link{{Route: route.Packs}, {Route: route.Doors}, {Route: route.Achievements}, route.Souvenir.To("hot-sauce-master")}
	for _, pack := range puzzles.Packs() {
		links = append(links, route.Levels.To(pack.First), route.NewPack.To(pack.First))
	}
	for _, r.size = range []geom.Point{{X: 320, Y: 568}, {X: 390, Y: 844}, {X: 844, Y: 390}, {X: 1440, Y: 900}} {
		for _, large := range []bool{false, true} {
			r.change(func(s *save.Settings) {
				s.LargeText, s.Theme = large, map[bool]string{true: "dark", false: "light"}[large]
			})
			for _, link := range links {
				scenes.Follow(link)
				r.Tick(1)
				r.audit(fmt.Sprint(r.size, " large=", large, " ", link))
				scenes.Open(route.Home)
				r.Settle()
			}
		}
	}
}

func TestALevelWithEveryStarGivesWayToTheNext(t *testing.T) {
	r := playing(t, "level/1")
	r.EarnStar("level/1")
	r.Choose("Pause", "Leave", "Resume level 1")
	for _, word := range r.Goal("level/1") {
		if !r.Sees("3 of 3 stars") {
			r.TypeWords(word)
		}
	}
	r.Choose("Pause", "Leave")
	r.Control("Play level 2")
	r.expectNoText("Resume level")
	r.Choose("All levels", "Milk")
	if label := r.LabelWith("Level 1, 3 stars"); !strings.HasSuffix(label, " left") {
		t.Errorf("the level is %q", label)
	}
}
