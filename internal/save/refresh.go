package save

import (
	"cmp"
	"errors"

	"wooords/internal/save/wire"
)

// LoadHistory brings [Store.History] up to date with all that is stored or about
// to be, and returns notices for the player. It blocks. A later call reads the
// history again only if another copy of the game has written meanwhile.
func (s *Store) LoadHistory() (notices []string) {
	s.io.Lock()
	defer s.io.Unlock()
	return s.load(func(f *folder, _ bool) error { return s.refresh(f) })
}

// refresh takes in all that it can read, even with an error.
func (s *Store) refresh(f *folder) error {
	s.mu.Lock()
	current, unflushed := s.history, s.pending.played.Clone()
	s.mu.Unlock()

	history := current
	if s.erasedElsewhere(f) {
		history = new(History)
	}
	session, sessionErr := f.readSession()
	shardsErr := s.readShardsIfChanged(f, history)
	history.Add(session.Open)
	history.Add(unflushed)

	s.mu.Lock()
	defer s.mu.Unlock()
	if s.history == current {
		s.history = history
	}
	return errors.Join(sessionErr, shardsErr)
}

// erasedElsewhere reports whether another copy of the game has started afresh
// since the last call, which gives the save a new device id.
func (s *Store) erasedElsewhere(f *folder) bool {
	settings, _ := f.readSettings() // those that cannot be read tell nothing
	before := s.storedDevice
	s.storedDevice = cmp.Or(settings.Device, before)
	return before != "" && before != s.storedDevice
}

func (s *Store) readShardsIfChanged(f *folder, into *History) error {
	// These are read only for the watcher to see. Whoever needs one reports its trouble.
	heads, err := f.heads()
	for _, name := range heads {
		_, _ = f.storage.Read(name+fileSuffix, wire.MaxFileSize+1)
	}
	_, _ = f.storage.Read(sessionSpare, wire.MaxFileSize+1)
	if err == nil && s.complete == into && !s.storage.othersWrote {
		return nil
	}
	s.storage.othersWrote, s.complete = false, nil
	s.readings++
	stored, err := f.readHistory()
	into.Add(stored)
	if err == nil {
		s.complete = into
	}
	return err
}
