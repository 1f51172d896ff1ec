package save_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/save"
	"wooords/internal/save/wire"
	"wooords/puzzles"
)

const (
	level1 puzzles.ID = "level/1"
	level2 puzzles.ID = "level/2"
	level3 puzzles.ID = "level/3"

	sessionFile  = "session.sav"
	settingsFile = "settings.sav"
	shardFile    = "history-levels-01.sav"
)

func word(text string) dictionary.Word {
	w, err := dictionary.ParseWord(text)
	if err != nil {
		panic(err)
	}
	return w
}

// logOf returns a log of words made a second apart. The save does not judge
// moves, so they need not fit the puzzle.
func logOf(id puzzles.ID, words ...string) game.Log {
	log := game.Log{Header: game.Header{Puzzle: id, Letters: word("deflnoruw"), Key: 'w', Rules: 1, Dictionary: 1, Device: "phone"}}
	for _, text := range words {
		log.Clock += time.Second
		log.Events = append(log.Events, game.Event{Kind: game.WordEvent, At: log.Clock, Word: word(text), Input: game.Typed})
	}
	return log
}

func sessionOf(id puzzles.ID, run game.Run) save.Session {
	return save.Session{Puzzle: id, Open: profile.Profile{Records: map[puzzles.ID]profile.Record{id: {Ranked: run}}}}
}

func playing(id puzzles.ID, words ...string) save.Session {
	return sessionOf(id, game.Run{logOf(id, words...)})
}

// launch returns a store that has loaded, as the game's has before it saves.
func launch(storage save.Storage) (*save.Store, save.Loaded) {
	store := save.New(storage)
	return store, store.Load()
}

func flush(t testing.TB, store *save.Store) {
	t.Helper()
	if err := store.Flush(); err != nil {
		t.Fatalf("Flush: %#v", err)
	}
}

// play saves each session in turn.
func play(t testing.TB, store *save.Store, sessions ...save.Session) {
	t.Helper()
	for _, session := range sessions {
		store.SetSession(session)
		flush(t, store)
	}
}

// wordsIn lists the ranked words of a profile, each as "level/1 flow", in order.
func wordsIn(p profile.Profile) []string {
	var words []string
	for id, record := range p.Records {
		for _, log := range record.Ranked {
			for _, event := range log.Events {
				words = append(words, string(id)+" "+event.Word.String())
			}
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func loadHistory(store *save.Store) (profile.Profile, []string) {
	notices := store.LoadHistory()
	return store.History().All(), notices
}

// relaunch returns the words and the notices that a new launch finds.
func relaunch(storage save.Storage) (words, notices []string) {
	store, loaded := launch(storage)
	history, notices := loadHistory(store)
	return wordsIn(history), append(loaded.Notices, notices...)
}

// wantWords checks that a new launch finds exactly these words, and nothing amiss.
func wantWords(t *testing.T, storage save.Storage, want ...string) {
	t.Helper()
	got, notices := relaunch(storage)
	if !slices.Equal(got, want) || len(notices) > 0 {
		t.Errorf("a new launch finds %q with notices %q, want %q and none", got, notices, want)
	}
}

// blobs returns everything in a storage.
func blobs(t testing.TB, storage save.Storage) map[string]string {
	t.Helper()
	names, err := storage.List()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{}
	for _, name := range names {
		data, err := storage.Read(name, 2*wire.MaxFileSize)
		if err != nil {
			t.Fatal(err)
		}
		all[name] = string(data)
	}
	return all
}

func wantUntouched(t *testing.T, storage save.Storage, before map[string]string) {
	t.Helper()
	if after := blobs(t, storage); !maps.Equal(after, before) {
		t.Errorf("the files changed: %q became %q", slices.Sorted(maps.Keys(before)), slices.Sorted(maps.Keys(after)))
	}
}

func put(t testing.TB, storage save.Storage, name, data string) {
	t.Helper()
	if err := storage.Write(name, []byte(data)); err != nil {
		t.Fatal(err)
	}
}

// A spy asks before each operation on a storage, and fails it on an error.
type spy struct {
	save.Storage
	before func(op, name string) error
}

func (s *spy) ask(op, name string) error {
	if s.before == nil {
		return nil
	}
	return s.before(op, name)
}

func (s *spy) Lock() (func(), error) {
	if err := s.ask("lock", ""); err != nil {
		return nil, err
	}
	return s.Storage.Lock()
}

func (s *spy) Read(name string, limit int) ([]byte, error) {
	if err := s.ask("read", name); err != nil {
		return nil, err
	}
	return s.Storage.Read(name, limit)
}

func (s *spy) Write(name string, data []byte) error {
	if err := s.ask("write", name); err != nil {
		return err
	}
	return s.Storage.Write(name, data)
}

func (s *spy) Rename(from, to string) error {
	if err := s.ask("rename", from); err != nil {
		return err
	}
	return s.Storage.Rename(from, to)
}

func (s *spy) Remove(name string) error {
	if err := s.ask("remove", name); err != nil {
		return err
	}
	return s.Storage.Remove(name)
}

// fail makes the operations named fail from now on.
func (s *spy) fail(err error, ops ...string) {
	s.before = func(op, _ string) error {
		if slices.Contains(ops, op) {
			return err
		}
		return nil
	}
}

// watch returns the names that one kind of operation meets while act runs.
func (s *spy) watch(watched string, act func()) (names []string) {
	s.before = func(op, name string) error {
		if op == watched {
			names = append(names, name)
		}
		return nil
	}
	act()
	s.before = nil
	return names
}
