package save

import (
	"errors"
	"fmt"
	"hash/crc32"

	"wooords/game/profile"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/records"
	"wooords/internal/save/wire"
	"wooords/puzzles"
)

// The history is split into shards, so that leaving a puzzle rewrites only a
// few dozen records however many there are.
const (
	historyPrefix  = "history-"
	levelsPerShard = 20
	hashedShards   = 64
)

// shardOf returns the name of the file that holds a puzzle's record.
func shardOf(id puzzles.ID) string {
	switch id.Mode() {
	case puzzles.Classic:
		return fmt.Sprintf("%slevels-%02d", historyPrefix, (id.Level()-1)/levelsPerShard+1)
	case puzzles.Daily:
		return historyPrefix + "dailies-" + id.Date().Time().Format("2006-01")
	case puzzles.Jam:
		if mode.Of(id).Past {
			return hashedShard("jams", id)
		}
		return historyPrefix + "jam"
	default:
		return hashedShard("challenges", id)
	}
}

func hashedShard(kind string, id puzzles.ID) string {
	return fmt.Sprintf("%s%s-%02d", historyPrefix, kind, crc32.ChecksumIEEE([]byte(id))%hashedShards)
}

func decodeShard(file []byte) (profile.Profile, error) {
	var packed wire.Profile
	if err := wire.Decode(file, &packed); err != nil {
		return profile.Profile{}, err
	}
	return packed.Unpack()
}

// readHistory returns all that it can read of the shards, even with an error.
func (f *folder) readHistory() (profile.Profile, error) {
	var history profile.Profile
	names, err := f.names(historyPrefix)
	for _, name := range names {
		shard, shardErr := read(f, name, decodeShard)
		history.Merge(shard)
		err = errors.Join(err, shardErr)
	}
	return history, err
}

func (f *folder) addToHistory(p profile.Profile) error {
	additions := map[string]profile.Profile{}
	for id, part := range records.Parts(p) {
		name := shardOf(id)
		addition := additions[name]
		addition.Merge(part)
		additions[name] = addition
	}
	for name, addition := range additions {
		if err := f.addToShard(name, addition); err != nil {
			return err
		}
	}
	return nil
}

// addToShard writes only if the shard gains something, so two copies of the
// game settle instead of answering each other's writes for ever.
func (f *folder) addToShard(name string, addition profile.Profile) error {
	shard, err := read(f, name, decodeShard)
	if err != nil || !shard.Merge(addition) {
		return err
	}
	data, err := wire.Encode(new(wire.PackProfile(shard)))
	if err != nil {
		return err
	}
	return f.writeBoth(name, data)
}
