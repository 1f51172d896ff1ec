// Package output writes the files that builders make. It never leaves half a
// file, which make would take for a whole one, and a web server would send.
package output

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// newFileMode lets everyone read, since a web server is often another user.
const newFileMode = 0o644

// A File is some contents, and their slash-separated path within a folder.
type File struct {
	Name string
	Data []byte
}

// WriteAll writes files in order, making folders as needed, and reports each on a line.
func WriteAll(dir string, files []File, report io.Writer) error {
	for _, file := range files {
		path := filepath.Join(dir, file.Name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := Write(path, file.Data); err != nil {
			return err
		}
		if _, err := fmt.Fprintln(report, "wrote", path); err != nil {
			return err
		}
	}
	return nil
}

// Write leaves at path either all of data or what was there before. A file that
// is replaced keeps its mode, and the links that lead to it.
func Write(path string, data []byte) error {
	if err := write(path, data); err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return nil
}

func write(path string, data []byte) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		// The library makes a new file private.
		if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
			return err
		}
		return os.Chmod(path, newFileMode)
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		// A pipe or a device is written to, never replaced.
		return os.WriteFile(path, data, newFileMode)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return atomic.WriteFile(target, bytes.NewReader(data))
}
