package ui

import (
	"sync/atomic"
	"time"

	"wooords/internal/save"
	"wooords/ui/internal/route"
)

const (
	// saveInterval leaves time for an idle frame and the write itself, within the
	// one second that a crash may lose.
	saveInterval = 500 * time.Millisecond
	// retryInterval is how soon a disk that has recovered gets what it missed.
	retryInterval = 2 * time.Second
)

// inRoom starts the saved name of a room's door and each scene above it, so that a release with no rooms passes over
// them all. It would otherwise show the door, on a game of Jam that was left, with no controls and no way out.
const inRoom = "room/"

// saver remembers what was last handed to the store.
type saver struct {
	at       time.Duration
	revision int
	changes  int
	settings save.Settings

	queued atomic.Bool
	// failure is what the player was last told. Only the disk's jobs touch it.
	failure string
}

func (g *Game) saveChanges(f frame) {
	v, s := &g.saver, g.stage
	changed := v.revision != s.Player.Revision() || v.changes != s.Scenes.Changes()
	retry := s.Feedback.Warning != "" && f.now-v.at >= retryInterval
	if changed || retry || s.Wants.SaveNow || s.Wants.Save && f.now-v.at >= saveInterval {
		v.at = f.now
		g.Snapshot()
		g.flush()
	}
}

// Snapshot hands the state to the store, which any goroutine can then flush.
func (g *Game) Snapshot() {
	if !g.launch.started || g.failure != nil || g.erasing || g.stage.Player.Erased() {
		return
	}
	v, s, store := &g.saver, g.stage, g.config.Store
	if settings := s.Player.Settings(); settings != v.settings {
		store.SetSettings(settings)
	}
	session := s.Player.Session()
	session.Doors = s.Table.Doors
	prefix := ""
	for open, scene := range s.Scenes.All() {
		if open == route.Door && s.Scenes.IsOpen(route.Room) {
			prefix = inRoom
		}
		session.Scenes = append(session.Scenes, save.Scene{Name: prefix + open.String(), State: scene.Save()})
	}
	store.SetSession(session)
	v.settings, v.revision, v.changes = s.Player.Settings(), s.Player.Revision(), s.Scenes.Changes()
	s.Wants.Save, s.Wants.SaveNow = false, false
}

// flush keeps at most one write queued, so that a slow disk builds no backlog.
func (g *Game) flush() {
	v := &g.saver
	if v.queued.Swap(true) {
		return
	}
	g.disk.Go(func() func() {
		v.queued.Store(false)
		err, failure := g.config.Store.Flush(), ""
		if err != nil {
			failure = err.Error()
		}
		if failure == v.failure {
			return nil
		}
		v.failure = failure
		return func() { g.stage.Feedback.Warn(err) }
	})
}
