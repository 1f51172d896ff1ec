package save

import (
	"cmp"
	"errors"
)

// Loaded is what a launch needs.
type Loaded struct {
	Session  Session
	Settings Settings
	// Notices are sentences for the player. A store gives each one once.
	Notices []string
}

// Load reads the session and the settings, and blocks while it does. What it
// cannot read it replaces with a new player's, and says so in a notice.
func (s *Store) Load() Loaded {
	s.io.Lock()
	defer s.io.Unlock()
	var loaded Loaded
	loaded.Notices = s.load(func(f *folder, locked bool) error {
		var sessionErr, settingsErr error
		loaded.Session, sessionErr = f.readSession()
		loaded.Settings, settingsErr = f.readSettings()
		if loaded.Settings.Device == "" {
			loaded.Settings = s.nameDevice(f, locked, cmp.Or(loaded.Settings, DefaultSettings()))
		}
		return errors.Join(sessionErr, settingsErr)
	})
	s.settings = loaded.Settings
	return loaded
}

// nameDevice stores a new device id before the lock is let go, so that two
// first launches agree on it. Failing that it is left for Flush to report.
func (s *Store) nameDevice(f *folder, locked bool, settings Settings) Settings {
	settings.Device = NewDeviceID()
	if !locked || f.changeSettings(settings, settings) != nil {
		s.putBack(pending{settings: &settings})
	}
	return settings
}

// load runs a reader, with the lock if it can be had, since a read-only folder
// should still open. It returns the notices that the player has not had yet.
func (s *Store) load(reader func(f *folder, locked bool) error) []string {
	unlock, err := s.storage.Lock()
	locked := err == nil
	if locked {
		defer unlock()
	}
	f := &folder{storage: s.storage, newer: s.newer}
	if s.finishFreshStart(f, err) != nil {
		f = f.asErased()
	}
	err = reader(f, locked)
	switch {
	case f.newer:
		f.notices = append(f.notices, noticeNewer)
	case err != nil:
		f.notices = append(f.notices, noticeUnreadable)
	}
	if locked {
		_ = f.repair() // the next write of that file tries again, and reports
	}
	s.remember(f)
	untold := append([]string(nil), s.notices[s.told:]...)
	s.told = len(s.notices)
	return untold
}
