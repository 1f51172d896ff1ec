// Package api checks that a program written against a released commit's
// packages still compiles.
package api

import (
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"wooords/internal/testkit/builds"
)

func TestTheExportedAPIKeepsAllThatWasReleased(t *testing.T) {
	today := publicPackages(t, builds.Today(t))
	builds.EachRelease(t, func(t *testing.T, released builds.Build) {
		for _, change := range breaks(publicPackages(t, released), today) {
			t.Error(change)
		}
	})
}

// publicPackages returns the packages that another module can import.
func publicPackages(t *testing.T, build builds.Build) (public []*types.Package) {
	t.Helper()
	var paths []string
	for _, p := range load(t, build, packages.NeedName|packages.NeedFiles, "./...") {
		if p.Name != "main" && len(p.GoFiles) > 0 && !slices.Contains(strings.Split(p.PkgPath, "/"), "internal") {
			paths = append(paths, p.PkgPath)
			// Go's test cache watches only what the test itself reads.
			if _, err := os.ReadDir(p.Dir); err != nil {
				t.Fatal(err)
			}
		}
	}
	if !slices.Contains(paths, module+"/game") {
		t.Fatalf("the source of %s has only %q", build.Name, paths)
	}
	for _, p := range load(t, build, packages.NeedName|packages.NeedTypes, paths...) {
		public = append(public, p.Types)
	}
	return public
}

func load(t *testing.T, build builds.Build, mode packages.LoadMode, patterns ...string) []*packages.Package {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Mode: mode, Dir: build.Source, Env: append(os.Environ(), "CGO_ENABLED=0")}, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	if packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the source of %s does not load", build.Name)
	}
	return loaded
}
