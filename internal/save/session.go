package save

import (
	"bytes"

	"github.com/tinylib/msgp/msgp"

	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/rules/records"
	"wooords/internal/save/wire"
	"wooords/puzzles"
)

const sessionName = "session"

// A Session is the small part of the save that changes with every move.
type Session struct {
	// Puzzle is empty when no run is open.
	Puzzle   puzzles.ID
	Practice bool
	// Open holds the open run, and as BestJam the game of Jam that is open or was left.
	Open profile.Profile
	// Scenes is the scene stack, from bottom to top.
	Scenes []Scene
	// Doors has the magnets of the puzzles left lately, each named by its run, the latest first.
	Doors []Scene
	// Room is the player's visit to a room, as JSON, or empty.
	Room []byte
	// KnownDeal is the latest game of Jam that was played on a friend's racks. It never joins the history.
	KnownDeal game.Run
}

// played returns what the session adds to the history.
func (s Session) played() profile.Profile { return records.Filed(s.Open) }

// withOpenGame adds a game of Jam that is not over. A longer word may yet take the
// place of its last, so it is not made a record at every move.
func (s Session) withOpenGame() profile.Profile {
	all := s.played()
	all.Merge(records.PastGame(s.Open.BestJam.Log))
	return all
}

// A Scene is one scene's place in the stack.
type Scene struct {
	Name string
	// State is the scene's own MessagePack. It may be empty.
	State msgp.Raw
}

func encodeSession(s Session) ([]byte, error) {
	packed := wire.Session{
		Puzzle: string(s.Puzzle), Practice: s.Practice, Open: wire.PackProfile(s.Open), Scenes: packScenes(s.Scenes), Doors: packScenes(s.Doors),
		Room: string(s.Room),
	}
	if len(s.KnownDeal) > 0 { // only nil is left out of the file
		packed.KnownDeal = wire.PackRun(s.KnownDeal)
	}
	return wire.Encode(&packed)
}

func packScenes(scenes []Scene) (packed []wire.Scene) {
	for _, scene := range scenes {
		packed = append(packed, wire.Scene{Name: scene.Name, State: scene.State})
	}
	return packed
}

func decodeSession(file []byte) (Session, error) {
	var packed wire.Session
	if err := wire.Decode(file, &packed); err != nil {
		return Session{}, err
	}
	open, err := packed.Open.Unpack()
	if err != nil {
		return Session{}, err
	}
	session := Session{Puzzle: puzzles.ID(packed.Puzzle), Practice: packed.Practice, Open: open, Scenes: unpackScenes(packed.Scenes), Doors: unpackScenes(packed.Doors)}
	session.Room = append(session.Room, packed.Room...)
	session.KnownDeal, err = wire.UnpackRun(packed.KnownDeal)
	return session, err
}

func unpackScenes(packed []wire.Scene) (scenes []Scene) {
	for _, scene := range packed {
		scenes = append(scenes, Scene{Name: scene.Name, State: append(msgp.Raw(nil), scene.State...)})
	}
	return scenes
}

func (f *folder) readSession() (Session, error) {
	return read(f, sessionName, decodeSession)
}

// replaceSession stores next. First it moves into the history whatever next
// lacks of the runs played and of the stored session, which another copy of the
// game may have written. A kill between the two leaves a run in both places.
func (f *folder) replaceSession(next Session, played profile.Profile, history *History) error {
	stored, err := f.readSession()
	if err != nil {
		return err
	}
	played = played.Clone()
	played.Merge(stored.played())
	if jam := stored.Open.BestJam.Log; jam.Seed != next.Open.BestJam.Log.Seed {
		played.Merge(records.PastGame(jam)) // it may be another copy's, and kept nowhere else
	}
	left := uncovered(played, next.played())
	history.Add(left)
	if err := f.addToHistory(left); err != nil {
		return err
	}
	data, err := encodeSession(next)
	if err != nil {
		return err
	}
	if old, err := encodeSession(stored); err == nil && bytes.Equal(old, data) {
		return nil
	}
	return f.write(sessionName, data)
}

// uncovered returns the parts of p that would add something to cover.
func uncovered(p, cover profile.Profile) profile.Profile {
	var rest profile.Profile
	cover = cover.Clone()
	for _, part := range records.Parts(p) {
		if cover.Merge(part) {
			rest.Merge(part)
		}
	}
	return rest
}
