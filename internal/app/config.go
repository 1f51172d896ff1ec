// Package app wires the game to its platform, its data and its window.
package app

import (
	"io/fs"
	"sync"
	"time"

	"wooords/assets/sounds"
	"wooords/audio"
	"wooords/dictionary"
	"wooords/internal/jobs"
	"wooords/internal/platform"
	"wooords/internal/release"
	"wooords/internal/save"
	"wooords/internal/words/definitions"
	"wooords/ui"
)

// NewConfig returns the wiring that every platform starts from. Wake is called,
// from any goroutine, when a job's result needs a frame.
func NewConfig(host platform.Host, wake func()) ui.Config {
	start := time.Now()
	return ui.Config{
		Host: host, Store: save.New(host.Storage()), Jobs: jobs.NewRunner(wake),
		Clock:      func() time.Duration { return time.Since(start) },
		Dictionary: sync.OnceValue(dictionary.Embedded), Definitions: definitions.Embedded,
		Sounds: []fs.FS{sounds.Files}, Speaker: audio.OpenSystemDevice,
		DefaultServer: release.Server, Site: release.Site, Tidy: newTidier(),
	}
}
