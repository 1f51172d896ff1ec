package save_test

import (
	"slices"
	"testing"
	"time"

	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/save"
	"wooords/puzzles"
)

var thirtyWords = slices.Repeat([]string{"flower"}, 30)

// tenYears is every level, and a daily and a challenge on each of 3,653 days.
func tenYears() profile.Profile {
	records := map[puzzles.ID]profile.Record{}
	add := func(id puzzles.ID) { records[id] = profile.Record{Ranked: game.Run{logOf(id, thirtyWords...)}} }
	for level := range puzzles.LevelCount {
		add(puzzles.LevelID(level + 1))
	}
	for day := range 3653 {
		add(puzzles.DailyID(puzzles.FirstDaily + puzzles.Date(day)))
		letters := word("deflnw").Append('a' + byte(day%26)).Append('a' + byte(day/26%26)).Append('a' + byte(day/26/26))
		add(puzzles.ID(letters.String() + "/w"))
	}
	return profile.Profile{Records: records}
}

func folderWith(b *testing.B, history profile.Profile) save.Storage {
	storage := save.Dir(b.TempDir())
	store, _ := launch(storage)
	store.SetSession(save.Session{Open: history})
	play(b, store, playing(level1, thirtyWords...))
	return storage
}

// BenchmarkTenYears runs each operation on a new profile and an old one in
// turn, so that both meet the same disk, and reports the ratio.
func BenchmarkTenYears(b *testing.B) {
	folders := [...]save.Storage{folderWith(b, profile.Profile{}), folderWith(b, tenYears())}
	var clock time.Duration
	saveRun := func(b *testing.B, store *save.Store, id puzzles.ID) {
		log := logOf(id, thirtyWords...)
		clock += time.Minute
		log.Clock = clock
		play(b, store, sessionOf(id, game.Run{log}))
	}
	operations := []struct {
		name string
		run  func(b *testing.B, folder save.Storage, store *save.Store, turn int)
	}{
		{"Save", func(b *testing.B, _ save.Storage, store *save.Store, _ int) { saveRun(b, store, level1) }},
		{"LeavePuzzle", func(b *testing.B, _ save.Storage, store *save.Store, turn int) {
			saveRun(b, store, puzzles.LevelID(1+turn%2))
		}},
		{"Load", func(_ *testing.B, _ save.Storage, store *save.Store, _ int) { store.Load() }},
		{"LoadHistory", func(_ *testing.B, folder save.Storage, _ *save.Store, _ int) { save.New(folder).LoadHistory() }},
		{"RegainFocus", func(_ *testing.B, _ save.Storage, store *save.Store, _ int) { store.LoadHistory() }},
	}
	for _, operation := range operations {
		b.Run(operation.name, func(b *testing.B) {
			stores := [...]*save.Store{save.New(folders[0]), save.New(folders[1])}
			for _, store := range stores {
				store.LoadHistory()
			}
			var spent [len(stores)]time.Duration
			for turn := 0; b.Loop(); turn++ {
				for i, store := range stores {
					start := time.Now()
					operation.run(b, folders[i], store, turn)
					spent[i] += time.Since(start)
				}
			}
			b.ReportMetric(float64(spent[1])/float64(b.N), "ns/op")
			b.ReportMetric(float64(spent[1])/float64(spent[0]), "old/new")
		})
	}
}
