package testserver

import (
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/save"
	"wooords/net/client"
	"wooords/puzzles"
)

// Rival returns another player, who has found a puzzle's first so many goal words.
func (s *Server) Rival(name string, id puzzles.ID, words int) *client.Client {
	s.t.Helper()
	check := func(err error) {
		s.t.Helper()
		if err != nil {
			s.t.Fatalf("%s: %v", name, err)
		}
	}
	puzzle, err := puzzles.Find(id, dictionary.Embedded())
	check(err)
	header := game.Header{Puzzle: id, Letters: puzzle.Letters, Key: puzzle.Key, Began: puzzles.FirstDaily, Device: save.NewDeviceID()}
	round, err := game.Play(nil, header, dictionary.Embedded())
	check(err)
	for _, word := range puzzle.Goal[:min(words, len(puzzle.Goal))] {
		round.Advance(time.Duration(word.Len()) * time.Second)
		_, err := round.Submit(word, game.Dragged)
		check(err)
	}

	played := profile.Profile{Records: map[puzzles.ID]profile.Record{id: {Ranked: round.Run()}}}
	store := save.New(save.Memory())
	store.SetSession(save.Session{Puzzle: id, Open: played})
	rival := client.New(client.Config{Server: s.URL, Store: store})
	rival.Offer(played)
	_, err = rival.Sync(s.t.Context())
	check(err)
	check(rival.Rename(s.t.Context(), name))
	return rival
}
