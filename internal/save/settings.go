package save

import (
	"crypto/rand"
	"math"
	"slices"
	"strings"

	"wooords/internal/save/wire"
)

const settingsName = "settings"

// Settings are the player's choices on this device.
type Settings struct {
	// Device is a random id that [Store.Load] makes on the first launch.
	Device string
	// Theme is "system", "light" or "dark".
	Theme         string
	HighContrast  bool
	LargeText     bool
	ReducedMotion bool
	Relaxed       bool
	Haptics       bool
	// The volumes run from 0 to 1.
	MusicVolume   float64
	EffectsVolume float64
	// Taught is set once the tutorial is done, and HintConfirmed once the player
	// has accepted what a hint costs.
	Taught        bool
	HintConfirmed bool
	// Server is what the player has set as the server's address, if anything.
	Server string
	// HideClue hides the clue to the nine-letter word, and HideMeanings the line under a word just made.
	HideClue, HideMeanings bool
	// Reminder asks for a notification each day. ReminderHour is from 1 to 24, or 0 until one is chosen.
	// ReminderOffered is set once the player has said yes or no to it.
	Reminder        bool
	ReminderHour    int
	ReminderOffered bool
	// Suggestions are the words that wait to be sent to a server, with spaces between.
	Suggestions string
	// Door names the pack whose door the player has chosen for home, or is "" for the usual one.
	Door string
	// Souvenirs says which are on the freezer door, and where. Package souvenirs reads it.
	Souvenirs string
	// Name signs the player's challenges. Ghosts has a line for each of their friends', which package session reads, and HideGhosts turns them off.
	Name, Ghosts string
	HideGhosts   bool
}

// DefaultSettings returns a new player's settings, with no Device.
func DefaultSettings() Settings {
	return Settings{Theme: "system", Haptics: true, MusicVolume: 0.6, EffectsVolume: 0.8}
}

// NewDeviceID returns an id that no other device has.
func NewDeviceID() string { return rand.Text() }

// withChanges returns s with each field in which after differs from before.
// Saving only changes keeps whatever another copy of the game has chosen.
func (s Settings) withChanges(before, after Settings) Settings {
	change(&s.Device, before.Device, after.Device)
	change(&s.Theme, before.Theme, after.Theme)
	change(&s.HighContrast, before.HighContrast, after.HighContrast)
	change(&s.LargeText, before.LargeText, after.LargeText)
	change(&s.ReducedMotion, before.ReducedMotion, after.ReducedMotion)
	change(&s.Relaxed, before.Relaxed, after.Relaxed)
	change(&s.Haptics, before.Haptics, after.Haptics)
	change(&s.MusicVolume, before.MusicVolume, after.MusicVolume)
	change(&s.EffectsVolume, before.EffectsVolume, after.EffectsVolume)
	change(&s.Taught, before.Taught, after.Taught)
	change(&s.HintConfirmed, before.HintConfirmed, after.HintConfirmed)
	change(&s.Server, before.Server, after.Server)
	change(&s.HideClue, before.HideClue, after.HideClue)
	change(&s.HideMeanings, before.HideMeanings, after.HideMeanings)
	change(&s.Reminder, before.Reminder, after.Reminder)
	change(&s.ReminderHour, before.ReminderHour, after.ReminderHour)
	change(&s.ReminderOffered, before.ReminderOffered, after.ReminderOffered)
	change(&s.Suggestions, before.Suggestions, after.Suggestions)
	change(&s.Door, before.Door, after.Door)
	change(&s.Souvenirs, before.Souvenirs, after.Souvenirs)
	change(&s.Name, before.Name, after.Name)
	changeLines(&s.Ghosts, before.Ghosts, after.Ghosts)
	change(&s.HideGhosts, before.HideGhosts, after.HideGhosts)
	return s
}

func change[T comparable](field *T, before, after T) {
	if before != after {
		*field = after
	}
}

// changeLines is change for a list of lines. Those that another copy has added follow this one's.
func changeLines(field *string, before, after string) {
	has := func(text, line string) bool { return slices.Contains(strings.Split(text, "\n"), line) }
	var merged []string
	for line := range strings.SplitSeq(after+"\n"+*field, "\n") {
		removed := has(before, line) && (!has(after, line) || !has(*field, line))
		if line != "" && !removed && !slices.Contains(merged, line) {
			merged = append(merged, line)
		}
	}
	*field = strings.Join(merged, "\n")
}

// inRange replaces each value that the game could not use with its default.
func (s Settings) inRange() Settings {
	defaults := DefaultSettings()
	if s.Theme != "light" && s.Theme != "dark" {
		s.Theme = defaults.Theme
	}
	if math.IsNaN(s.MusicVolume) {
		s.MusicVolume = defaults.MusicVolume
	}
	if math.IsNaN(s.EffectsVolume) {
		s.EffectsVolume = defaults.EffectsVolume
	}
	s.MusicVolume = min(max(s.MusicVolume, 0), 1)
	s.EffectsVolume = min(max(s.EffectsVolume, 0), 1)
	s.ReminderHour = min(max(s.ReminderHour, 0), 24)
	return s
}

func decodeSettings(file []byte) (Settings, error) {
	var packed wire.Settings
	err := wire.Decode(file, &packed)
	return Settings(packed).inRange(), err
}

// readSettings returns the zero Settings if none are stored.
func (f *folder) readSettings() (Settings, error) {
	return read(f, settingsName, decodeSettings)
}

// changeSettings stores what differs between before and after, or all of after
// if nothing is stored yet or before is zero.
func (f *folder) changeSettings(before, after Settings) error {
	stored, err := f.readSettings()
	if err != nil {
		return err
	}
	if stored.Device != "" && before.Device != "" {
		after = stored.withChanges(before, after)
	}
	if after == stored {
		return nil
	}
	data, err := wire.Encode(new(wire.Settings(after)))
	if err != nil {
		return err
	}
	return f.writeBoth(settingsName, data)
}
