//go:build linux

// Package browser tests the real site: in Chromium at length, at a phone's size and
// by touch, and briefly in WebKit and Firefox.
package browser

import (
	"bufio"
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/go-rod/rod"

	"wooords/internal/generate/site"
	"wooords/internal/testkit/display"
)

const (
	checkout = "../.."
	patience = 45 * time.Second
	// plainHost is loopback by another name, so its pages are not secure contexts.
	plainHost = "plain.test"
)

var (
	screenshots = flag.String("screenshots", "", "write pictures of the pages to this folder")
	density     = flag.Float64("density", 0.5, "pixels to a point; software WebGL is slow, so the fewer the better")
)

// What the tests share.
var (
	chromium *rod.Browser
	sources  site.Sources
	built    site.Files
)

func TestMain(m *testing.M) {
	flag.Parse()
	display.Main(func() (int, error) { return run(m) }) // the display is for the desktop game
}

func run(m *testing.M) (status int, err error) {
	profile, err := os.MkdirTemp("", "wooords")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(profile)
	stop, err := startChromium(profile)
	if err != nil {
		return 0, err
	}
	defer stop()

	if sources, err = site.Gather(context.Background(), checkout, site.Settings{}); err != nil {
		return 0, err
	}
	if built, err = site.Assemble(sources); err != nil {
		return 0, err
	}
	// The larger of the two encodings, so a site that fits here fits with either.
	if err := built.AddGzip(); err != nil {
		return 0, err
	}
	return m.Run(), nil
}

func startChromium(profile string) (stop func(), err error) {
	args := []string{
		"--headless", "--remote-debugging-port=0", "--user-data-dir=" + profile, "--no-first-run", "--disable-dev-shm-usage",
		"--disable-gpu", "--enable-unsafe-swiftshader", "--mute-audio",
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server",
		"--host-resolver-rules=MAP " + plainHost + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	process := exec.Command(cmp.Or(os.Getenv("CHROME"), "chromium"), args...)
	process.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	log, err := process.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	stop = func() {
		_ = process.Process.Signal(syscall.SIGTERM)
		defer time.AfterFunc(patience, func() { _ = process.Process.Kill() }).Stop()
		_ = process.Wait()
	}
	var said string
	for lines := bufio.NewScanner(log); lines.Scan(); said += lines.Text() + "\n" {
		if address, ok := strings.CutPrefix(lines.Text(), "DevTools listening on "); ok {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			chromium = rod.New().ControlURL(address).NoDefaultDevice()
			return stop, chromium.Connect()
		}
	}
	stop()
	return nil, fmt.Errorf("the browser did not start:\n%s", said)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually reports whether something comes true in good time.
func eventually(happened func() bool) bool {
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
