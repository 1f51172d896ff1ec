//go:build linux

package e2e

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/game/profile"
	"wooords/internal/save"
	"wooords/internal/testkit/builds"
	"wooords/internal/testkit/pilot"
	"wooords/puzzles"
)

// restTicks is long enough for a game to send the moves made so far, and for a
// finished puzzle to show its results.
const restTicks = 150

var (
	codePattern = regexp.MustCompile(`[A-Z]{4}(-[A-Z]{4})+`)
	toFirstPack = []string{"All levels", "Milk"}
	toAccount   = []string{"Settings", "Account and sync"}
)

// A device is a data folder, and the game that is installed there for now.
type device struct {
	t       *testing.T
	build   builds.Build
	dataDir string
	server  string // "" while it is offline
	now     string // at each launch, as in RFC 3339
}

func newDevice(t *testing.T, build builds.Build, server string) *device {
	return &device{t: t, build: build, dataDir: t.TempDir(), server: server, now: pilot.TourStart}
}

// launch starts the game wherever it was left.
func (d *device) launch(args ...string) *guest {
	d.t.Helper()
	if d.server != "" {
		args = append(args, "--server", d.server)
	}
	g := startGuest(d.t, d.build.Guest(d.t), d.now, phone, append(args, "--data-dir", d.dataDir, "--mute"))
	g.Settle()
	return g
}

// visit starts the game and chooses some controls, beginning at home.
func (d *device) visit(path ...string) *guest {
	d.t.Helper()
	g := d.launch()
	g.GoHome()
	g.Choose(path...)
	return g
}

// leave goes home, lets the game sync, and quits.
func (g *guest) leave() {
	g.T.Helper()
	g.GoHome()
	g.Tick(restTicks)
	g.quit()
}

func (d *device) play(id puzzles.ID, words ...string) {
	d.t.Helper()
	g := d.launch("--play", string(id))
	g.TypeWords(words...)
	g.Tick(restTicks)
	g.leave()
}

func (d *device) sync() {
	d.t.Helper()
	d.launch().leave()
}

// issueCode returns the code that some of the account's controls lead to.
func (d *device) issueCode(path ...string) string {
	d.t.Helper()
	return codePattern.FindString(strings.Join(d.read(slices.Concat(toAccount, path)...), " "))
}

// join enters a link or recovery code.
func (d *device) join(code string) {
	d.t.Helper()
	g := d.visit(toAccount...)
	g.Choose("Enter a link")
	g.Type(code)
	g.Choose("Link")
	if g.Top() == "confirm-join" { // which the first release lacks
		g.Choose("Link for good")
	}
	g.Expect("account")
	g.leave()
}

func (d *device) linkTo(other *device) {
	d.t.Helper()
	d.join(other.issueCode("Link another device"))
}

func (d *device) rename(name string) {
	d.t.Helper()
	const longestName = 20
	g := d.visit(toAccount...)
	g.Choose("Change your name")
	g.Press(slices.Repeat([]ebiten.Key{ebiten.KeyBackspace}, longestName)...)
	g.Type(name)
	g.Choose("Save")
	g.leave()
}

func (d *device) history() profile.Profile {
	d.t.Helper()
	contents, err := save.Inspect(save.Dir(d.dataDir))
	check(d.t, err)
	return contents.History
}

// kit returns what a build's wooords-kit prints.
func kit(t *testing.T, build builds.Build, args ...string) string {
	t.Helper()
	out, err := exec.Command(build.Kit(t), args...).CombinedOutput()
	if err != nil {
		t.Fatalf("wooords-kit %q of %s: %v\n%s", args, build.Name, err, out)
	}
	return string(out)
}
