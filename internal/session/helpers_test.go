package player_test

import (
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/save"
	player "wooords/internal/session"
	"wooords/puzzles"
)

const (
	wonderful puzzles.ID = "deflnoruw/w"
	level1    puzzles.ID = "level/1"
	level2    puzzles.ID = "level/2"

	christmas = puzzles.FirstDaily + 24
)

var dict = dictionary.Embedded()

// A window is one copy of the game. Copies that share stored share a data folder.
type window struct {
	*player.Player
	t      *testing.T
	stored *profile.Profile
}

// launch starts a game whose history has not arrived yet.
func launch(t *testing.T, stored *profile.Profile) window {
	w := window{player.New(func() *dictionary.Dictionary { return dict }), t, stored}
	w.Change(func(s *save.Settings) { s.Device = "laptop" })
	w.SetToday(christmas)
	return w
}

func newPlayer(t *testing.T) window {
	w := launch(t, &profile.Profile{})
	w.load()
	return w
}

func (w window) load() { w.SetHistory(player.NewHistory(w.stored.Clone(), dict)) }

func (w window) save() (changed bool) { return w.stored.Merge(w.Session().Open) }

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
