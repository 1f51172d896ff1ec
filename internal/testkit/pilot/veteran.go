package pilot

import (
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/save"
	"wooords/puzzles"
)

// MakeVeteran stores a history in which every goal word of every level, and of
// ten years of dailies, has been found.
func MakeVeteran(t testing.TB, storage save.Storage) {
	t.Helper()
	const days = 3653
	history := profile.Profile{Records: map[puzzles.ID]profile.Record{}}
	for n := range puzzles.LevelCount + days {
		date := puzzles.FirstDaily + puzzles.Date(max(0, n-puzzles.LevelCount))
		id := puzzles.DailyID(date)
		if n < puzzles.LevelCount {
			id = puzzles.LevelID(n + 1)
		}
		puzzle, err := puzzles.Find(id, dictionary.Embedded())
		if err != nil {
			t.Fatal(err)
		}
		log := game.Log{Header: game.Header{
			Puzzle: id, Letters: puzzle.Letters, Key: puzzle.Key, Began: date, Device: "veteran",
			Rules: game.RulesVersion, Dictionary: dictionary.Embedded().Version(),
		}}
		for _, word := range puzzle.Goal {
			log.Clock += 7 * time.Second
			log.Events = append(log.Events, game.Event{Kind: game.WordEvent, At: log.Clock, Word: word, Input: game.Dragged})
		}
		history.Records[id] = profile.Record{Ranked: game.Run{log}}
	}
	store := save.New(storage)
	store.SetSession(save.Session{Open: history})
	store.SetSession(save.Session{})
	if err := store.Flush(); err != nil {
		t.Fatal(err)
	}
}
