//go:build linux

package display

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestASuiteThatCannotRunSaysWhyAndFails(t *testing.T) {
	path := os.Getenv("PATH")
	pass := func() (int, error) { return 0, nil }
	for _, c := range []struct {
		name, path string
		flags      []string
		suite      Suite
		cause      string
	}{
		{"no Xvfb", t.TempDir(), nil, pass, `there is no display: exec: "Xvfb"`},
		{"Xvfb does not start", path, []string{"-wrong"}, pass, "Unrecognized option: -wrong"},
		{"the suite lacks a program", path, nil, func() (int, error) { return 0, exec.Command("no-such-browser").Run() }, "no-such-browser"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Setenv("CI", "")
			t.Setenv("PATH", c.path)
			var stderr strings.Builder
			if status := run(&stderr, c.suite, c.flags...); status != 1 || !strings.Contains(stderr.String(), c.cause) {
				t.Errorf("status %d, %q; want 1 and %q", status, &stderr, c.cause)
			}
		})
	}
}

func TestASuiteGetsADisplayAndKeepsItsStatus(t *testing.T) {
	t.Setenv("DISPLAY", "")
	var stderr strings.Builder
	if status := run(&stderr, func() (int, error) { return 3, nil }); status != 3 || os.Getenv("DISPLAY") == "" {
		t.Errorf("status %d on the display %q: %s", status, os.Getenv("DISPLAY"), &stderr)
	}
}
