//go:build linux

package display

import (
	"os"
	"os/exec"
	"path/filepath"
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

func TestADisplayThatSleepsThroughASignalIsStillEnded(t *testing.T) {
	// It ignores one signal and dies of the next. Left alone, it leaves a file and goes.
	const sleepyServer = `#!/bin/sh
trap 'trap - TERM' TERM
echo 99
for _ in $(seq 100); do sleep 0.1; done
touch "$0.abandoned"
`
	dir := t.TempDir()
	program := filepath.Join(dir, "Xvfb")
	if err := os.WriteFile(program, []byte(sleepyServer), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("DISPLAY", "")
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	stop, err := start()
	if err != nil {
		t.Fatal(err)
	}
	stop()
	if _, err := os.Stat(program + ".abandoned"); err == nil {
		t.Error("the server was waited for until it left by itself")
	}
}
