package save

import (
	"cmp"
	"errors"
	"io/fs"

	"wooords/internal/save/wire"
)

// AfreshFile holds the next player's settings while the last one's files are erased.
// Writing it is the one step that starts afresh: whoever finds it finishes the work.
const AfreshFile = "afresh" + fileSuffix

// StartAfresh erases the history, the session, the identity and the outboxes, and
// stores settings. It is all or nothing, even if the game is killed: with an error,
// which is a sentence for the player, nothing was erased. It blocks, and nothing
// may be handed to the store meanwhile.
func (s *Store) StartAfresh(settings Settings) error {
	s.io.Lock()
	defer s.io.Unlock()
	order, err := wire.Encode(new(wire.Settings(settings)))
	if err != nil {
		return eraseError(err)
	}
	err = s.locked(func(f *folder) error {
		// The screen saved last is what tells of a kill before the next step. With a full disk, this is best effort.
		_ = s.writePending(f)
		// Reading it all shows whether any of it is a newer version's.
		if _, err := f.readAll(); errors.Is(err, ErrNewerVersion) {
			return err
		}
		// A write may fail after the file is in place, as when the folder cannot be synced.
		if err := f.storage.Write(AfreshFile, order); err != nil && !f.hasOrder() {
			return err
		}
		f.notices, f.repairs = nil, nil // they were about files that are going
		_ = f.eraseFor(settings)        // every later visit tries again, and reports
		return nil
	})
	if err != nil {
		return eraseError(err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.history, s.pending, s.settings, s.storedDevice = new(History), pending{}, settings, settings.Device
	return nil
}

// followFreshStart forgets the last player if another copy of the game has started
// afresh since the last call, which gives the save a new device id.
func (s *Store) followFreshStart(f *folder) {
	settings, _ := f.readSettings() // those that cannot be read tell nothing
	before := s.storedDevice
	s.storedDevice = cmp.Or(settings.Device, before)
	if before != "" && before != s.storedDevice {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.history, s.pending = new(History), pending{settings: s.pending.settings}
	}
}

// finishFreshStart carries out the order in a folder, if there is one. Without the lock it can only fail.
func (s *Store) finishFreshStart(f *folder, lockErr error) error {
	settings, err := f.readOrder()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case s.settings.Device == "": // a game that is running has been told
		f.notices = append(f.notices, noticeErased)
	}
	if lockErr != nil {
		return lockErr
	}
	return f.eraseFor(settings)
}

// readOrder returns the settings in [AfreshFile], or an error that wraps [fs.ErrNotExist].
func (f *folder) readOrder() (Settings, error) {
	data, err := f.storage.Read(AfreshFile, wire.MaxFileSize+1)
	if err != nil {
		return Settings{}, err
	}
	settings, err := decodeSettings(data)
	if err != nil && !errors.Is(err, ErrNewerVersion) {
		err = fs.ErrNotExist // damage is no reason to erase anything
	}
	return settings, err
}

func (f *folder) hasOrder() bool {
	_, err := f.readOrder()
	return err == nil
}

func (f *folder) eraseFor(settings Settings) error {
	if err := f.erase(identityName, sessionName, historyPrefix, outboxPrefix); err != nil {
		return err
	}
	if err := f.changeSettings(Settings{}, settings); err != nil {
		return err
	}
	return f.storage.Remove(AfreshFile)
}

// asErased returns what a folder will hold once a fresh start is finished, for a
// reader that cannot finish it. With none under way, that is the folder itself.
func (f *folder) asErased() *folder {
	settings, err := f.readOrder()
	if err != nil {
		return f
	}
	erased := &folder{storage: Memory(), notices: f.notices}
	_ = erased.changeSettings(Settings{}, settings) // memory does not fail
	return erased
}
