// Package builds makes the programs of three ages for tests: the released ones,
// today's, and those of a release that is yet to come.
//
// Everything goes in build/test, under names that are the same in every run, so
// that Go compiles and links only what has changed.
package builds

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gofrs/flock"
)

// A Build is one version of the source. Each of its programs is built when it
// is first asked for.
type Build struct {
	Name string
	// Source is the root of the module.
	Source string

	folder string   // holds the programs
	flags  []string // for go build
}

// Today returns the working tree.
func Today(t testing.TB) Build {
	t.Helper()
	return newBuild(t, "today")
}

var moduleFile = sync.OnceValues(func() ([]byte, error) { return run("", "go", "env", "GOMOD") })

func newBuild(t testing.TB, name string) Build {
	t.Helper()
	path, err := moduleFile()
	check(t, err)
	root := filepath.Dir(strings.TrimSpace(string(path)))
	return Build{Name: name, Source: root, folder: filepath.Join(root, "build", "test", name)}
}

// Game returns the path of the game as it ships.
func (b Build) Game(t testing.TB) string {
	t.Helper()
	return b.program(t, "wooords", ".")
}

// Guest returns the path of the game as a guest of Ebitengine's virtual machine.
func (b Build) Guest(t testing.TB) string {
	t.Helper()
	return b.program(t, "wooords-guest", "-tags=ebitenginevmguest", ".")
}

// Server returns the path of wooords-server.
func (b Build) Server(t testing.TB) string {
	t.Helper()
	return b.program(t, "wooords-server", "./cmd/wooords-server")
}

// Kit returns the path of wooords-kit.
func (b Build) Kit(t testing.TB) string {
	t.Helper()
	return b.program(t, "wooords-kit", "./cmd/wooords-kit")
}

func (b Build) program(t testing.TB, name string, args ...string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	path := filepath.Join(b.folder, name)
	check(t, makeOnce(path, func() error {
		// A stamp from git, or the debugger's tables, would only slow the linker.
		build := []string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", path}
		_, err := run(b.Source, "go", slices.Concat(build, b.flags, args)...)
		return err
	}))
	return path
}

var (
	makersMu sync.Mutex
	makers   = map[string]func() error{}
)

// makeOnce calls write once in this process for each path. It holds a lock
// meanwhile, since each package's tests are a process of their own.
func makeOnce(path string, write func() error) error {
	makersMu.Lock()
	if makers[path] == nil {
		makers[path] = sync.OnceValue(func() error { return whileLocked(path+".lock", write) })
	}
	maker := makers[path]
	makersMu.Unlock()
	return maker()
}

func whileLocked(path string, work func() error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	lock := flock.New(path)
	if err := lock.Lock(); err != nil {
		return err
	}
	return errors.Join(work(), lock.Unlock())
}

// run returns what a command prints.
func run(dir, program string, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = dir, &complaint
	command.Env = append(command.Environ(), "CGO_ENABLED=0")
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", command, err, &complaint)
	}
	return out, nil
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
