package store_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"wooords/internal/rules/room"
	"wooords/net/protocol"
	"wooords/net/server/internal/store"
	"wooords/net/server/internal/store/storetest"
)

func TestReplicasCanStartAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		keys, errs := make([][]byte, 2), make([]error, 2)
		var starting sync.WaitGroup
		for i := range keys {
			starting.Go(func() {
				s, err := store.Open(ctx, store.Config{Address: address})
				errs[i] = err
				if err == nil {
					keys[i], errs[i] = s.TokenKey(), s.Close()
				}
			})
		}
		starting.Wait()
		check(t, errors.Join(errs...))
		same(t, "the key's length", len(keys[0]), 32)
		same(t, "the second key", keys[1], keys[0])
	})
}

// Players write to either replica at random, and must at once see it on the other,
// while the boards are still loading.
func TestReplicasGiveTheSameRanks(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		const seeded, players = 250, 12
		storetest.Seed(t, address, level, seeded, 1000, 1)
		replicas := []*replica{open(t, address), open(t, address)}
		var playing sync.WaitGroup
		for i := range players {
			playing.Go(func() {
				random := rand.New(rand.NewPCG(5, uint64(i)))
				d, words := replicas[i%2].register(fmt.Sprint(i)), random.Perm(10)
				for n := 1; n <= len(words); n++ {
					here := random.IntN(2)
					d.on(replicas[here]).play(level, words[:n]...)
					page := d.on(replicas[1-here]).look(level, protocol.ViewFriends, 0, 1)
					same(t, "the words on the other replica", page.Entries[0].Words, n)
					d.on(replicas[1-here]).look(level, protocol.ViewTop, 0, 20)
				}
			})
		}
		playing.Wait()

		whole := func(s *replica) (all []protocol.Entry) {
			for page := (protocol.Page{Later: true}); page.Later; all = append(all, page.Entries...) {
				page = must(s.Board(ctx, nil, protocol.BoardQuery{Board: level, View: protocol.ViewTop, Offset: len(all), Limit: 50}))
			}
			return all
		}
		want := whole(open(t, address))
		same(t, "the total", len(want), seeded+players)
		same(t, "in order", slices.IsSortedFunc(want, func(a, b protocol.Entry) int { return cmp.Compare(b.Score, a.Score) }), true)
		for _, s := range replicas {
			same(t, "the board", whole(s), want)
			for i := range players {
				name := fmt.Sprint(i)
				same(t, "the name at a player's rank", want[s.register(name).look(level, protocol.ViewTop, 0, 1).Mine.Rank-1].Name, name)
			}
		}
	})
}

func TestCatchingUpDoesNotTrustAReadingThatBeganTooEarly(t *testing.T) {
	each(t, func(t *testing.T, s *replica) {
		r, other := s.newRoom(room.Team), open(t, s.address)
		s.register("Ann").arrive(r)
		check(t, other.CatchUp(ctx))
		reading, resume := make(chan struct{}), make(chan struct{})
		stall := sync.OnceFunc(func() { close(reading); <-resume })
		var heard int64
		other.WatchRooms(func(change store.RoomChange) { stall(); heard = change.Revision })

		s.deal(r)
		early := make(chan error)
		go func() { early <- other.CatchUp(ctx) }()
		<-reading
		s.move(r, 0, room.Move{Kind: room.React, Reaction: "wow"})
		time.AfterFunc(50*time.Millisecond, func() { close(resume) }) // long enough to join the stalled reading
		check(t, errors.Join(other.CatchUp(ctx), <-early))
		same(t, "the last revision heard", heard, r.Revision)
	})
}

func TestAReplicaHearsOfMergesAndDeletions(t *testing.T) {
	each(t, func(t *testing.T, s *replica) {
		other := open(t, s.address)
		ann, tablet := s.register("Ann").play(level, 0), s.register("tablet")
		same(t, "the place before", tablet.on(other).look(level, protocol.ViewTop, 0, 1).Mine, nil)
		check(t, tablet.join(ann.linkCode()))
		same(t, "the rank after", tablet.on(other).look(level, protocol.ViewTop, 0, 1).Mine.Rank, 1)
		check(t, s.Delete(ctx, ann.Caller))
		refused(t, "a deleted caller", failure(other.Standing(ctx, tablet.Caller, level)), protocol.ErrDeleted)
		other.wantTop(level, "")
	})
}

func TestAReplicaThatMissedTheJournalStartsAfresh(t *testing.T) {
	each(t, func(t *testing.T, s *replica) {
		sleeper := open(t, s.address)
		ann := s.register("Ann").play(level, 0)
		same(t, "the rank before", ann.on(sleeper).look(level, protocol.ViewTop, 0, 1).Mine.Rank, 1)
		s.register("Bob").play(level, 0, 1)
		ann.play(level, 0, 1, 2)
		check(t, s.SetMessage(ctx, "later"))
		exec(t, s.address, `DELETE FROM journal WHERE number < (SELECT commits FROM state)`)
		same(t, "the place after", ann.on(sleeper).look(level, protocol.ViewTop, 0, 1).Mine, &protocol.Place{Rank: 1, Total: 2, Percentile: 100})
		sleeper.wantTop(level, "1 Ann %d, 2 Bob %d", worth(level, 0, 1, 2), worth(level, 0, 1))
	})
}
