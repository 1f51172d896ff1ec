package session_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/save"
	"wooords/internal/session"
	"wooords/puzzles"
)

const (
	wonderful puzzles.ID = "deflnoruw/w"
	level1    puzzles.ID = "level/1"
	level2    puzzles.ID = "level/2"

	christmas = puzzles.FirstDaily + 24
)

var dict = dictionary.Embedded()

// A window is one copy of the game. Copies that share a storage share a data folder.
type window struct {
	*session.Player
	t       *testing.T
	storage save.Storage
	store   *save.Store
}

// launch starts a game whose history has not arrived yet.
func launch(t *testing.T, storage save.Storage) window { return launchWith(t, storage, dict) }

func launchWith(t *testing.T, storage save.Storage, words *dictionary.Dictionary) window {
	store := save.New(storage)
	w := window{session.New(store, func() *dictionary.Dictionary { return words }, rand.New(rand.NewPCG(1, 0))), t, storage, store}
	w.Change(func(s *save.Settings) { s.Device = "laptop" })
	w.SetToday(christmas)
	return w
}

func newPlayer(t *testing.T) window {
	w := launch(t, save.Memory())
	w.load()
	return w
}

func (w window) load() {
	review := w.NewReview()
	w.store.LoadHistory()
	review.Run()
	w.Accept(review)
}

// receive takes in play as from a sync.
func (w window) receive(played profile.Profile) {
	w.store.History().Add(played)
	w.load()
}

func (w window) save() {
	w.t.Helper()
	w.store.SetSession(w.Session())
	w.must(w.store.Flush())
}

func (w window) startAfresh() {
	w.t.Helper()
	fresh := w.FreshSettings()
	w.must(w.store.StartAfresh(fresh))
	w.StartAfresh(fresh)
}

func (w window) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// find makes the unfound goal word at an index, a second after the last move.
func (w window) find(index int) {
	w.t.Helper()
	w.Advance(time.Second)
	w.must(w.Move(func(r *game.Round) error {
		_, err := r.Submit(r.Result().Missed()[index], game.Typed)
		return err
	}))
}

func (w window) play(id puzzles.ID, words int) {
	w.t.Helper()
	w.must(w.Begin(id))
	for range words {
		w.find(0)
	}
}

func (w window) earnStar() {
	w.t.Helper()
	for w.Result().Stars == 0 {
		w.find(0)
	}
}

func (w window) wantWords(want int) {
	w.t.Helper()
	if got := len(w.Result().Finds); got != want {
		w.t.Errorf("the round has %d words, want %d", got, want)
	}
}
