package testserver

import (
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/records"
	"wooords/internal/save"
	"wooords/net/client"
	"wooords/puzzles"
)

// Rival returns another player, who has found a puzzle's first so many goal words.
func (s *Server) Rival(name string, id puzzles.ID, words int) *client.Client {
	s.t.Helper()
	return s.RivalWith(name, s.Unfinished(id, words))
}

// Unfinished returns a run that has a puzzle's first so many goal words.
func (s *Server) Unfinished(id puzzles.ID, words int) game.Run {
	s.t.Helper()
	return s.play(id, 0, words).Run()
}

// Revealed returns a run that has a range of a puzzle's goal words, and has then shown the answers.
func (s *Server) Revealed(id puzzles.ID, from, to int) game.Run {
	s.t.Helper()
	round := s.play(id, from, to)
	s.check(string(id), round.Reveal())
	return round.Run()
}

func (s *Server) play(id puzzles.ID, from, to int) *game.Round {
	s.t.Helper()
	name := string(id)
	puzzle, err := puzzles.Find(id, dictionary.Embedded())
	s.check(name, err)
	header := game.Header{Puzzle: id, Letters: puzzle.Letters, Key: puzzle.Key, Began: puzzles.FirstDaily, Device: save.NewDeviceID()}
	round, err := game.Play(nil, header, dictionary.Embedded())
	s.check(name, err)
	for _, word := range puzzle.Goal[from:min(to, len(puzzle.Goal))] {
		round.Advance(time.Duration(word.Len()) * time.Second)
		_, err := round.Submit(word, game.Dragged)
		s.check(name, err)
	}
	return round
}

// RivalWith returns another player, who has played these ranked runs or games of Jam.
func (s *Server) RivalWith(name string, runs ...game.Run) *client.Client {
	s.t.Helper()
	var played profile.Profile
	for _, run := range runs {
		if id := run[0].Puzzle; mode.Of(id).Dealt() {
			played.Merge(records.PastGame(run[0]))
		} else {
			played.Merge(records.Profile(id, profile.Record{Ranked: run}, 0))
		}
	}
	store := save.New(save.Memory())
	store.SetSession(save.Session{Puzzle: runs[0][0].Puzzle, Open: played})
	rival := client.New(client.Config{Server: s.URL, Store: store})
	rival.Offer(played)
	_, err := rival.Sync(s.t.Context())
	s.check(name, err)
	s.check(name, rival.Rename(s.t.Context(), name))
	return rival
}

func (s *Server) check(rival string, err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("%s: %v", rival, err)
	}
}
