package store_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"testing"

	"golang.org/x/sync/errgroup"

	"wooords/game"
	"wooords/net/protocol"
	"wooords/net/server/internal/store"
	"wooords/net/server/internal/store/storetest"
	"wooords/puzzles"
)

// toFirstSchema leaves what the first server would have written for the same runs.
const toFirstSchema = `
	DELETE FROM entries WHERE board LIKE '%/words';
	ALTER TABLE entries DROP COLUMN crown;
	ALTER TABLE state RENAME COLUMN last_arrival TO arrivals;
	DROP TABLE invitations;
	DROP TABLE seats;
	DROP TABLE room_events;
	DROP TABLE rooms;
	DROP TABLE suggestions;
	DROP TABLE backfill;
	DROP TABLE frozen;
	DROP TABLE chores;
	DROP TABLE awaited;
	DROP INDEX players_by_key;
	DROP INDEX tombstones_by_remover;
	ALTER TABLE players DROP COLUMN people_changed;
	DROP INDEX tombstones_by_heir;
	ALTER TABLE players DROP COLUMN account_key;
	ALTER TABLE players DROP COLUMN name_changed;
	ALTER TABLE players DROP COLUMN hidden_changed;
	ALTER TABLE players DROP COLUMN access_changed;
	ALTER TABLE players DROP COLUMN challenges;
	ALTER TABLE players DROP COLUMN jam_games;
	ALTER TABLE devices DROP COLUMN system;
	ALTER TABLE devices DROP COLUMN joined;
	ALTER TABLE tombstones DROP COLUMN heir;
	ALTER TABLE tombstones DROP COLUMN removed_by;
	ALTER TABLE tombstones DROP COLUMN hidden;
	ALTER TABLE tombstones DROP COLUMN banned;
	DELETE FROM goose_db_version WHERE version_id > 1`

// wander plays at random on three devices that sync now and then, may reveal, and are linked at some point.
func wander(t *testing.T, s *replica, name string, random *rand.Rand) {
	words := bonusWords(level)
	for _, word := range must(puzzles.Find(level, dict)).Goal {
		words = append(words, word.String())
	}
	var devices [3]device
	var logs [3]protocol.Log
	var orders [3][]int
	for i := range devices {
		devices[i] = s.register(fmt.Sprint(name, i)).under(1)
		logs[i], orders[i] = devices[i].log(level), random.Perm(len(words))
	}
	linkAt := random.IntN(20)
	for turn := range 20 {
		if turn == linkAt {
			check(t, errors.Join(devices[1].join(devices[0].linkCode()), devices[2].join(devices[0].linkCode())))
		}
		i := random.IntN(len(devices))
		log := &logs[i]
		if n := len(log.Events); n > 0 && log.Events[n-1].Kind == game.RevealEvent {
			continue
		}
		log.Millis += 500 + random.Int64N(9000)
		event := protocol.Event{Kind: game.WordEvent, Millis: log.Millis, Word: words[orders[i][0]], Input: game.Tapped}
		switch random.IntN(10) {
		case 0:
			event = protocol.Event{Kind: game.RevealEvent, Millis: log.Millis}
		case 1:
			event.Kind, event.Input = game.HintEvent, 0
		default:
			orders[i] = orders[i][1:]
		}
		if log.Events = append(log.Events, event); random.IntN(3) > 0 {
			same(t, "a refusal", devices[i].sync(0, protocol.Record{Puzzle: level, Ranked: []protocol.Log{*log}}).Receipts[0].Refusal, nil)
		}
	}
}

func TestTheBackfillGivesTheEntriesThatPlayingWouldHave(t *testing.T) {
	each(t, func(t *testing.T, s *replica) {
		random, want := rand.New(rand.NewPCG(1, 2)), map[string]map[protocol.BoardID]protocol.Entry{}
		for i := range 40 {
			name := fmt.Sprint("player", i, "-")
			wander(t, s, name, random)
			want[name+"0"] = s.known(name + "0").export().Entries
		}
		exec(t, s.address, toFirstSchema)
		migrated := open(t, s.address)
		for name, entries := range want {
			same(t, "the entries of "+name, migrated.known(name).export().Entries, entries)
		}
	})
}

func TestTheBackfillKeepsTheOrderOfArrival(t *testing.T) {
	each(t, func(t *testing.T, s *replica) {
		for i := range 8 {
			d := s.register(fmt.Sprint(i)).under(1)
			record := d.record(level, 0, 1)
			record.Ranked[0].Events[1].Millis -= int64(i%2) * 5000 // a combo, and so a higher place on the first board
			d.sync(0, record)
		}
		want := s.top(levelWords)
		exec(t, s.address, toFirstSchema)
		same(t, "the board", open(t, s.address).top(levelWords), want)
	})
}

// runsEach is the number of runs that each player of [seedFirstSchema] has.
const runsEach = 20

// seedFirstSchema makes a database of the first schema, with copies of one player
// who found 20 words in each run. Their ids are in no order, as real ones are.
func seedFirstSchema(t testing.TB, address string, runs int) {
	d := open(t, address).register("Ann").under(1)
	for n := range runsEach {
		id := puzzles.LevelID(150 + n)
		d.play(id, allOf(id)[:20]...)
	}
	copies := fmt.Sprintf(`WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < %d),
		copies AS (SELECT n, n * 2654435761 %% 4294967311 AS id FROM numbers) `, runs/runsEach-1)
	exec(t, address, toFirstSchema+`;`+
		copies+`INSERT INTO players (id, name, friend_code, created) SELECT id, 'Ann', 'S' || n, 0 FROM copies;`+
		copies+`INSERT INTO records SELECT id, puzzle, revision, digest, revealed, unhinted, millis, hints, found, body FROM copies, records;`+
		copies+`INSERT INTO entries SELECT board, place + n * 100, id, listed, name, score, millis, words, longest, combo, hints, input FROM copies, entries`)
}

// A tripwire calls a function when the log mentions damage.
type tripwire func()

func (trip tripwire) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("damaged")) {
		trip()
	}
	return len(line), nil
}

func TestReplicasFinishABackfillThatWasInterrupted(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		const runs = 4 * store.BackfillRecords / runsEach * runsEach
		seedFirstSchema(t, address, runs)
		exec(t, address, fmt.Sprintf(`UPDATE records SET body = '{' WHERE (player, puzzle) =
			(SELECT player, puzzle FROM records ORDER BY player, puzzle LIMIT 1 OFFSET %d)`, store.BackfillRecords))
		const firstEntries = runs + runs/runsEach

		dying, kill := context.WithCancel(ctx)
		defer kill()
		_, err := store.Open(dying, store.Config{Address: address, Logger: slog.New(slog.NewTextHandler(tripwire(kill), nil))})
		same(t, "whether it was interrupted", errors.Is(err, context.Canceled), true)
		same(t, "the entries after one step", rows(t, address)["entries"], firstEntries+store.BackfillRecords)

		var replicas errgroup.Group
		for range 4 {
			replicas.Go(func() error {
				s, err := store.Open(ctx, store.Config{Address: address})
				if err != nil {
					return err
				}
				left := rows(t, address)
				same(t, "the entries of all but the damaged run, and the work left", []int{left["entries"], left["backfill"]}, []int{firstEntries + runs - 1, 0})
				return s.Close()
			})
		}
		check(t, replicas.Wait())
	})
}

// BenchmarkBackfill opens a database of the first schema, with durable settings. Run it with -benchtime=1x.
func BenchmarkBackfill(b *testing.B) {
	for _, database := range []struct {
		name   string
		create func(testing.TB) string
	}{{"sqlite", storetest.SQLite}, {"postgres", storetest.DurablePostgres}} {
		for _, runs := range []int{20_000, 200_000} {
			b.Run(fmt.Sprintf("%s/%d", database.name, runs), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					address := database.create(b)
					seedFirstSchema(b, address, runs)
					b.StartTimer()
					open(b, address)
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*runs), "µs/run")
			})
		}
	}
}
