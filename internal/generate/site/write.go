package site

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"wooords/internal/site"
)

// Write puts a site in a folder, in place of any that is there. The folder may be
// served meanwhile: no file appears before those that it names, or half written.
func (f Files) Write(dir string) error {
	static := slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(name string) bool { return slices.Contains(fixedNames, name) })
	for _, name := range slices.Concat(static, fixedNames) {
		if err := writeFile(filepath.Join(dir, name), f[name]); err != nil {
			return err
		}
	}

	groups, err := fs.Glob(os.DirFS(dir), path.Join(site.Static, strings.Repeat("[0-9a-f]", 2*digestSize)))
	if err != nil {
		return err
	}
	for _, group := range groups {
		if !slices.ContainsFunc(static, func(name string) bool { return path.Dir(name) == group }) {
			if err := os.RemoveAll(filepath.Join(dir, group)); err != nil {
				return err
			}
		}
	}
	return nil
}

func writeFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	if err := atomic.WriteFile(name, bytes.NewReader(data)); err != nil {
		return err
	}
	return os.Chmod(name, 0o644) // a web server is often another user
}
