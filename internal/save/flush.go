package save

import (
	"errors"

	"wooords/game/profile"
)

// Flush blocks until all that was handed in before it is on the disk. What it
// cannot write stays for the next Flush, and the error is a sentence for the
// player that wraps the cause. The next LoadHistory tells of any damage it met.
func (s *Store) Flush() error {
	s.io.Lock()
	defer s.io.Unlock()
	return s.flush()
}

func (s *Store) flush() error {
	work, history := s.take()
	if work.empty() {
		return nil
	}
	if err := s.locked(func(f *folder) error { return s.write(f, &work, history) }); err != nil {
		s.putBack(work)
		return flushError{err}
	}
	return nil
}

// locked runs a writer with the storage to itself.
func (s *Store) locked(writer func(*folder) error) error {
	if s.newer {
		return ErrNewerVersion
	}
	unlock, err := s.storage.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	f := &folder{storage: s.storage}
	defer s.remember(f)
	return writer(f)
}

// write removes from work each part that it completes.
func (s *Store) write(f *folder, work *pending, history *History) error {
	if work.erase {
		// Reading it all first shows whether any of it is a newer version's.
		if _, err := f.readAll(); errors.Is(err, ErrNewerVersion) {
			return err
		}
		// The identity goes first, so that after a kill no server can refill the history.
		if err := f.erase(identityName); err != nil {
			return err
		}
		if err := f.erase(sessionName, historyPrefix, outboxPrefix); err != nil {
			return err
		}
		work.erase, s.settings, s.storedDevice = false, Settings{}, work.settings.Device
	}
	// Trouble with one of these is no reason to hold back the other.
	var sessionErr, settingsErr error
	if work.session != nil {
		if sessionErr = f.replaceSession(*work.session, work.played, history); sessionErr == nil {
			work.session, work.played = nil, profile.Profile{}
		}
	}
	if work.settings != nil {
		if settingsErr = f.changeSettings(s.settings, *work.settings); settingsErr == nil {
			s.settings, work.settings = *work.settings, nil
		}
	}
	return errors.Join(sessionErr, settingsErr, f.repair())
}
