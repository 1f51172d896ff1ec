package save

import (
	"errors"
	"hash/maphash"
	"io/fs"
	"strings"
)

// A watcher is a storage that notices another copy of the game at work. Play
// always ends by writing the session, and a sync by writing a ledger's head, so
// those few files tell whether the history is worth reading again.
type watcher struct {
	Storage
	// seen has the hash of each watched file as this copy last read or wrote it,
	// or zero if it was missing.
	seen        map[string]uint64
	seed        maphash.Seed
	othersWrote bool
}

// sessionSpare is watched too, since another copy may end on the very session that it found.
const sessionSpare = sessionName + spareSuffix

func newWatcher(storage Storage) *watcher {
	return &watcher{Storage: storage, seen: map[string]uint64{}, seed: maphash.MakeSeed()}
}

func isWatched(file string) bool {
	name, isMain := strings.CutSuffix(file, fileSuffix)
	return file == sessionSpare || isMain && (name == sessionName || isHead(name))
}

func (w *watcher) Read(file string, limit int) ([]byte, error) {
	data, err := w.Storage.Read(file, limit)
	if isWatched(file) && (err == nil || errors.Is(err, fs.ErrNotExist)) {
		var hash uint64
		if err == nil {
			hash = maphash.Bytes(w.seed, data)
		}
		w.othersWrote = w.othersWrote || hash != w.seen[file]
		w.seen[file] = hash
	}
	return data, err
}

func (w *watcher) Write(file string, data []byte) error {
	err := w.Storage.Write(file, data)
	if err == nil && isWatched(file) {
		w.seen[file] = maphash.Bytes(w.seed, data)
	}
	return err
}

func (w *watcher) Rename(from, to string) error {
	err := w.Storage.Rename(from, to)
	if err == nil && isWatched(to) {
		w.seen[to] = w.seen[from]
	}
	return err
}
