package store

import (
	"context"

	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/rules/ghost"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/records"
	"wooords/net/protocol"
	"wooords/net/server/internal/judge"
	"wooords/net/server/internal/store/sqldb"
	"wooords/puzzles"
)

const (
	// latestRuns is how many of a friend's runs are listed.
	latestRuns = 20
	// jamCandidates bounds the search for a best game.
	jamCandidates = 256
)

// sharedEntries are those that player $1 may see of player $2: a friend's, while they are on the boards.
const sharedEntries = `relations JOIN entries ON entries.player = other
	WHERE relations.player = $1 AND kind = 'friend' AND other = $2 AND listed`

func summaryFields(s *protocol.RunSummary) []any {
	return []any{&s.Puzzle, &s.Score, &s.Words, &s.Crown}
}

// FriendRuns lists what the caller could race of a friend's. It is empty for any other player.
func (s *Store) FriendRuns(ctx context.Context, caller Caller, q protocol.FriendQuery) (list protocol.FriendRuns, err error) {
	db, other := s.db.Read(ctx), parsePlayerID(q.Player)
	p, err := playerOf(db, caller.Device)
	if err != nil {
		return list, err
	}
	if list.Runs, err = sharedSummary(db, p.id, other, puzzles.JamID); err != nil {
		return list, err
	}
	latest, err := sqldb.All(db, summaryFields, `SELECT puzzle, score, words, crown FROM records CROSS JOIN `+sharedEntries+`
		AND records.player = $2 AND board = puzzle || '/words' AND (puzzle LIKE 'daily/%' OR puzzle LIKE 'level/%' OR puzzle LIKE 'twist/%')
		ORDER BY revision DESC LIMIT CAST($3 AS BIGINT)`, p.id, other, latestRuns)
	list.Runs = append(list.Runs, latest...)
	return list, err
}

// sharedSummary returns that of a friend's run, or none.
func sharedSummary(db *sqldb.Session, p, other playerID, id puzzles.ID) ([]protocol.RunSummary, error) {
	return sqldb.All(db, summaryFields, `SELECT CAST($3 AS TEXT), score, words, crown FROM `+sharedEntries+` AND board = $4`,
		p, other, id, protocol.WordsBoard(id))
}

// FriendRun returns a friend's ghost, and their words if neither player can be spoiled.
// It also returns the size of the records that it read.
func (s *Store) FriendRun(ctx context.Context, caller Caller, q protocol.FriendPuzzle) (answer protocol.FriendRun, read int, err error) {
	r, other, id := runReader{Store: s, session: s.db.Read(ctx)}, parsePlayerID(q.Player), q.Puzzle
	p, err := playerOf(r.session, caller.Device)
	if err != nil {
		return answer, 0, err
	}
	shared, err := sharedSummary(r.session, p.id, other, id)
	if err != nil || len(shared) == 0 {
		return answer, 0, err
	}
	answer.Summary = shared[0]
	if mode.Of(id).Dealt() {
		best, err := r.bestGame(other, answer.Summary.Score)
		answer.Ghost = s.ghostOf(best)
		return answer, r.size, err
	}

	run, theirs, err := r.ranked(other, id)
	if err != nil {
		return answer, r.size, err
	}
	_, yours, err := r.ranked(p.id, id)
	answer.Ghost = s.ghostOf(run)
	answer.AwaitsYours, answer.AwaitsTheirs = judge.Awaited(id, yours, theirs, s.now())
	if !answer.AwaitsYours && !answer.AwaitsTheirs {
		answer.Comparison = new(judge.Compare(yours, theirs, s.dict))
	}
	return answer, r.size, err
}

// ghostOf returns "" for a run that has no ghost.
func (s *Store) ghostOf(run game.Run) string {
	g, _ := ghost.Of(run, s.dict) // on failure it is zero, whose text is empty
	text, _ := g.MarshalText()
	return string(text)
}

// A runReader replays stored runs, and counts their bytes.
type runReader struct {
	*Store
	session *sqldb.Session
	size    int
}

func (r *runReader) ranked(p playerID, id puzzles.ID) (game.Run, game.Result, error) {
	held, err := r.profile(p, id)
	return records.Ranked(held, id), judge.Replay(held, id, r.dict).Result, err
}

func (r *runReader) profile(p playerID, id puzzles.ID) (profile.Profile, error) {
	stored := record{recordKey: recordKey{p, id}}
	if err := r.session.Row(`SELECT body FROM records WHERE player = $1 AND puzzle = $2`, p, id).Scan(&stored.body); err != nil {
		return profile.Profile{}, ifNoRow(err, nil)
	}
	r.size += len(stored.body)
	return r.profileOf(&stored)
}

// bestGame returns the game of Jam that has a player's score on the board, or none. An entry
// does not name its record, but points come of words, so it is sought among the longest.
func (r *runReader) bestGame(p playerID, score int) (game.Run, error) {
	ids, err := sqldb.Column[puzzles.ID](r.session, `SELECT puzzle FROM records WHERE player = $1 AND puzzle LIKE 'jam%'
		ORDER BY length(body) DESC LIMIT CAST($2 AS BIGINT)`, p, jamCandidates)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		held, err := r.profile(p, id)
		if err != nil {
			return nil, err
		}
		for _, log := range records.Ranked(held, id) {
			if result, _ := game.Replay(game.Run{log}, r.dict); result.Score == score && result.Rules == game.RulesVersion {
				return game.Run{log}, nil
			}
		}
	}
	return nil, nil
}
