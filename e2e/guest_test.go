//go:build linux

package e2e

import (
	"encoding/json"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"wooords/internal/testkit/builds"
	"wooords/internal/testkit/display"
	"wooords/internal/testkit/fakehost"
	"wooords/internal/testkit/pilot"
)

const patience = 30 * time.Second

// A guest is the game running under Ebitengine's virtual machine.
type guest struct {
	*pilot.Pilot
	process    *exec.Cmd
	session    *vmhost.GuestSession
	screen     *ebiten.Image
	reportFile string
	held       []ebiten.Key
	speaker    *vmhost.GuestAudioStream // nil until the game opens its device
}

var phone = image.Pt(390, 844)

func launch(t *testing.T, dataDir string, size image.Point, args ...string) *guest {
	t.Helper()
	return startGuest(t, builds.Today(t).Guest(t), pilot.TourStart, size, append([]string{"--data-dir", dataDir}, args...))
}

// startGuest runs a program whose clock starts at now, as in RFC 3339.
func startGuest(t *testing.T, program, now string, size image.Point, args []string) *guest {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	check(t, err)

	g := &guest{reportFile: filepath.Join(t.TempDir(), "report.json")}
	g.Pilot = &pilot.Pilot{Machine: machine{g}, T: t}
	g.process = exec.Command(program, args...)
	g.process.Env = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint,
		fakehost.ReportVariable+"="+g.reportFile, fakehost.StartVariable+"="+now)
	g.process.Stderr = os.Stderr
	check(t, g.process.Start())
	t.Cleanup(g.kill)
	t.Cleanup(func() { logCrash(t, args) })

	check(t, listener.SetDeadline(time.Now().Add(patience)))
	conn, err := listener.Accept()
	check(t, err)
	g.session, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{
		IdleTimeout: patience, OnAudioStream: func(stream *vmhost.GuestAudioStream) { g.speaker = stream },
	})
	check(t, err)
	g.resize(size)
	g.Tick(3)
	return g
}

// logCrash shows a failed test's crash.txt, which would otherwise go with its folder.
func logCrash(t *testing.T, args []string) {
	dataDir := args[slices.Index(args, "--data-dir")+1]
	if report, err := os.ReadFile(filepath.Join(dataDir, "crash.txt")); err == nil && t.Failed() {
		t.Logf("%s", report)
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (g *guest) resize(size image.Point) {
	var err error
	display.WithinFrame(func() {
		g.screen = ebiten.NewImage(size.X**density, size.Y**density)
		err = g.session.SetOutsideScreen(g.screen)
	})
	check(g.T, err)
}

// kill ends the game with no chance to save.
func (g *guest) kill() {
	if g.process.ProcessState == nil {
		_ = g.process.Process.Kill()
		_ = g.process.Wait()
	}
	g.closeSession()
}

func (g *guest) closeSession() {
	if g.session != nil {
		display.WithinFrame(func() { _ = g.session.Close() })
		g.session = nil
	}
}

// quit ends the game in good order.
func (g *guest) quit() {
	g.T.Helper()
	check(g.T, g.process.Process.Signal(syscall.SIGTERM))
	for g.session.AdvanceTicks(1); g.session.WaitTicks(); g.session.AdvanceTicks(1) {
		time.Sleep(time.Millisecond)
	}
	g.closeSession() // which the game waits for
	check(g.T, g.process.Wait())
}

func (g *guest) screenshot() *image.RGBA {
	g.T.Helper()
	picture, drawn := image.NewRGBA(g.screen.Bounds()), false
	display.WithinFrame(func() {
		g.session.AdvanceFrame()
		if drawn = g.session.WaitFrame() && g.session.CompositeFrame(); drawn {
			g.screen.ReadPixels(picture.Pix)
		}
	})
	if !drawn {
		g.T.Fatalf("the game drew no frame: %v", g.session.Err())
	}
	return picture
}

// portrait is a screenshot with its pictures, which are not read until a frame has wanted them.
func (g *guest) portrait() *image.RGBA {
	g.T.Helper()
	g.screenshot()
	g.Tick(1)
	return g.screenshot()
}

// machine is a guest as a pilot sees it.
type machine struct{ g *guest }

func (m machine) Tick(n int) {
	m.g.T.Helper()
	session := m.g.session
	session.AdvanceTicks(1)
	for _, key := range m.g.held {
		session.ReleaseKey(key)
	}
	m.g.held = nil
	if session.AdvanceTicks(n - 1); !session.WaitTicks() {
		m.g.T.Fatalf("the game stopped: %v", session.Err())
	}
}

func (m machine) Down(pointer int, x, y float64) {
	if pointer != pilot.Mouse {
		m.g.session.PressTouch(ebiten.TouchID(pointer), x, y)
		return
	}
	m.g.session.MoveCursor(x, y)
	m.g.session.PressMouseButton(ebiten.MouseButtonLeft)
}

func (m machine) Move(pointer int, x, y float64) {
	if pointer == pilot.Mouse {
		m.g.session.MoveCursor(x, y)
	} else {
		m.g.session.MoveTouch(ebiten.TouchID(pointer), x, y)
	}
}

func (m machine) Up(pointer int) {
	if pointer == pilot.Mouse {
		m.g.session.ReleaseMouseButton(ebiten.MouseButtonLeft)
	} else {
		m.g.session.ReleaseTouch(ebiten.TouchID(pointer))
	}
}

func (m machine) Key(key ebiten.Key) {
	m.g.session.PressKey(key)
	m.g.held = append(m.g.held, key)
}

func (m machine) Rune(r rune) { m.g.session.TypeRune(r) }

func (m machine) Report() (report fakehost.Report) {
	data, err := os.ReadFile(m.g.reportFile)
	check(m.g.T, err)
	check(m.g.T, json.Unmarshal(data, &report))
	return report
}
