//go:build unix

package output_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wooords/internal/generate/output"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path, contents string, mode fs.FileMode) {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	info, err := os.Stat(path)
	check(t, err)
	if string(data) != contents || info.Mode() != mode {
		t.Errorf("%s holds %q with mode %v; want %q and %v", path, data, info.Mode(), contents, mode)
	}
}

func TestWriteAllMakesFoldersAndReportsInOrder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	var report strings.Builder
	check(t, output.WriteAll(dir, []output.File{{Name: "z", Data: []byte("first")}, {Name: "a/b", Data: []byte("second")}}, &report))
	wantFile(t, dir+"/z", "first", 0o644)
	wantFile(t, dir+"/a/b", "second", 0o644)
	if want := "wrote " + dir + "/z\nwrote " + dir + "/a/b\n"; report.String() != want {
		t.Errorf("reported %q, want %q", &report, want)
	}
}

func TestWriteKeepsAFilesModeAndLinks(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(dir+"/file", []byte("old"), 0o600))
	check(t, os.Symlink("file", dir+"/link"))
	check(t, output.Write(dir+"/link", []byte("new")))
	wantFile(t, dir+"/file", "new", 0o600)
}
