package live

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"wooords/internal/rules/room"
	"wooords/internal/testkit/testserver"
	"wooords/net/client"
	"wooords/puzzles"
)

// A team has no clock, so however slow the machine, every word must count in the end.
func TestChaosInARoom(t *testing.T) {
	t.Parallel()
	s, random := testserver.Start(t), rand.New(rand.NewPCG(*seed, 0))
	watcher := s.RoomPlayer("Ann")
	code := watcher.Host(room.Team, puzzles.NoTwist)
	players, cables := make([]*testserver.RoomPlayer, 3), make([]*testserver.Cable, 3)
	for i := range players {
		cables[i] = s.Cable()
		players[i] = stranger(t, cables[i].URL)
		keepSyncing(t, players[i].Client)
		players[i].Join(code)
	}

	faults := []func(*testserver.Cable){(*testserver.Cable).Cut, (*testserver.Cable).Hang, (*testserver.Cable).Deafen}
	words, finders := watcher.AwaitRack().Goal, []int(nil)
	for turn, word := range words {
		i := random.IntN(len(players))
		if turn%3 == 0 {
			faults[turn/3%len(faults)](cables[i])
		}
		players[i].Offer(word)
		finders = append(finders, players[i].Seen().Seat)
		time.Sleep(time.Duration(random.IntN(200)) * time.Millisecond)
		if turn == len(words)/3 {
			s.Restart()
		}
	}

	everyone := append(slices.Clone(players), watcher)
	truth := watcher.Await("every word", func(s testserver.Seen) bool { return len(s.Room.Finds) >= len(words) }).Room.Finds
	for i, word := range words {
		if !slices.ContainsFunc(truth, func(f room.Find) bool { return f.Word == word && f.Seat == finders[i] }) || len(truth) != len(words) {
			t.Fatalf("seat %d made %v, and the room has %+v", finders[i], word, truth)
		}
	}
	for _, p := range everyone {
		p.Line().Check() // or a line that hangs with nothing to send waits for its next ping
	}
	for _, p := range everyone {
		seen := p.Await("the same words", func(s testserver.Seen) bool { return reflect.DeepEqual(s.Room.Finds, truth) })
		if len(seen.Pending) > 0 || seen.Refused != nil || len(seen.Room.Seats) != len(everyone) || seen.Connections < 2 {
			t.Errorf("seat %d ends with %+v", seen.Seat, seen)
		}
		t.Logf("seat %d connected %d times", seen.Seat, seen.Connections)
	}
}

// keepSyncing has a client's other requests fail and hang beside its line.
func keepSyncing(t *testing.T, c *client.Client) {
	var syncing sync.WaitGroup
	t.Cleanup(syncing.Wait)
	syncing.Go(func() {
		for ; t.Context().Err() == nil; time.Sleep(50 * time.Millisecond) {
			c.Greet()
			_, _ = c.Sync(t.Context())
		}
	})
}
