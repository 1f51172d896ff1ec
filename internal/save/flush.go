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
	s.mu.Lock()
	idle := s.pending.empty()
	s.mu.Unlock()
	if idle {
		return nil
	}
	if err := s.locked(s.writePending); err != nil {
		return flushError(err)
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
	if err := s.finishFreshStart(f, nil); err != nil {
		return err
	}
	return writer(f)
}

// writePending keeps for next time each part that it cannot write.
func (s *Store) writePending(f *folder) error {
	s.followFreshStart(f)
	work, history := s.take()
	defer func() { s.putBack(work) }()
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
