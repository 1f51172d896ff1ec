package browser

import (
	"context"
	"encoding/json"
	"errors"
	"math"

	"wooords/internal/browser/jsvalue"
	"wooords/internal/save"
)

// A storage is the database until the page closes. A closing page gets no more
// answers from that, so the last flush goes to an empty save in memory instead.
// That is left in localStorage, which takes it at once, for [Recover].
type storage struct {
	database      database
	closeDatabase context.CancelFunc
	last          save.Storage
}

func newStorage() *storage {
	open, closeDatabase := context.WithCancel(context.Background())
	return &storage{database{open}, closeDatabase, save.Memory()}
}

func (s *storage) current() save.Storage {
	if s.database.open.Err() != nil {
		return s.last
	}
	return s.database
}

func (s *storage) Lock() (unlock func(), err error) { return s.current().Lock() }
func (s *storage) List() ([]string, error)          { return s.current().List() }
func (s *storage) Rename(from, to string) error     { return s.current().Rename(from, to) }
func (s *storage) Remove(name string) error         { return s.current().Remove(name) }

func (s *storage) Read(name string, limit int) ([]byte, error) {
	if name == save.IdentityFile { // if it seemed to be missing, a last sync would register a new player
		return s.database.Read(name, limit)
	}
	return s.current().Read(name, limit)
}

func (s *storage) Write(name string, data []byte) error {
	if name == save.AfreshFile { // a fresh start in memory would erase nothing
		return s.database.Write(name, data)
	}
	return s.current().Write(name, data)
}

// rescue keeps what a flush writes, without waiting for the browser. A flush
// that is under way fails first, which hands its work to this one.
func (s *storage) rescue(flush func()) error {
	s.closeDatabase()
	flush()
	names, err := s.last.List()
	if err != nil || len(names) == 0 {
		return err
	}
	files := map[string][]byte{}
	for _, name := range names {
		if files[name], err = s.last.Read(name, math.MaxInt); err != nil {
			return err
		}
	}
	text, err := json.Marshal(files)
	if err != nil {
		return err
	}
	_, err = jsvalue.Await(context.Background(), page.Get("rescues").Call("add", string(text)))
	return err
}

// Recover moves into a store, before it is loaded, what tabs left as they closed.
func Recover(store *save.Store) error {
	var failures error
	rescues := page.Get("rescues")
	for list, i := rescues.Call("list"), 0; i < list.Length(); i++ {
		key, text := list.Index(i).Index(0), list.Index(i).Index(1).String()
		if err := merge(store, text); err != nil {
			failures = errors.Join(failures, err)
			continue
		}
		rescues.Call("remove", key)
	}
	return failures
}

func merge(store *save.Store, rescue string) error {
	var files map[string][]byte
	if err := json.Unmarshal([]byte(rescue), &files); err != nil {
		return err
	}
	folder := save.Memory()
	for name, data := range files {
		if err := folder.Write(name, data); err != nil {
			return err
		}
	}
	contents, err := save.Inspect(folder)
	if err != nil && !errors.Is(err, save.ErrNoSave) {
		return err
	}
	if len(contents.Session.Scenes) > 0 {
		store.SetSession(save.Session{Open: contents.History}) // which the next sends to the history
		store.SetSession(contents.Session)
	}
	if contents.Settings.Device != "" {
		store.SetSettings(contents.Settings)
	}
	return store.Flush()
}
