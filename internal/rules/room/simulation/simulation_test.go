package simulation

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/rules/room"
	"wooords/puzzles"
)

var seeds = flag.Uint64("seeds", 10, "how many rooms to simulate")

// simulate plays five minutes in a storm, and then lets everyone who may come back.
func simulate(t *testing.T, seed uint64, counts map[string]int) (s *server, present []*device) {
	w := &world{
		t: t, random: rand.New(rand.NewPCG(seed, 0)), dict: dictionary.Embedded(), stormy: true, counts: counts,
		now: room.TimeOf(time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)),
	}
	kind, twist := room.Team, puzzles.NoTwist
	if turn := int(seed) % (len(room.Twists) + 1); turn < len(room.Twists) {
		kind, twist = room.Race, room.Twists[turn]
	}
	empty, err := room.New("BCDFGH", kind, twist, w.now)
	check(t, err)
	s = &server{world: w, room: empty, past: []room.Room{empty}, scored: map[attempt]int{}, taken: map[room.Move]bool{}}

	devices := make([]*device, room.MinRacers+int(seed)%(room.MaxPlayers+1))
	for i := range devices {
		devices[i] = &device{world: w, server: s, made: map[room.Move]bool{}}
		devices[i].setClock()
		w.after(w.upTo(time.Duration(1+i)*5*time.Second), devices[i].live)
	}
	w.runFor(5 * time.Minute)

	w.stormy = false
	w.runFor(2 * noticeTime)
	for _, d := range devices {
		if d.line == nil { // the others must have caught up by themselves
			d.dial()
		}
	}
	w.runFor(2 * noticeTime)
	for _, d := range devices {
		if d.connected {
			present = append(present, d)
		}
	}
	return s, present
}

func TestEveryoneEndsWithTheSameWordsAndScores(t *testing.T) {
	counts, rooms := map[string]int{}, uint64(0)
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s, present := simulate(t, seed, counts)
			if len(present) == 0 {
				t.Fatal("nobody came back")
			}
			for _, d := range present {
				d.wantSettled()
			}
			counts["word"] += len(s.scored)
			rooms++
		})
	}
	t.Log(counts)
	for _, hazard := range []string{
		"lost", "repeated", "delayed", "gap", "word sent again", "later finder", "left", "reload with words pending",
		"rack ", "rack fused", "rack stuck", "rack two-keys", "another race", "another team",
		room.ErrTooLate.Error(), room.ErrMovedOn.Error(), room.ErrFull.Error(), room.ErrRemoved.Error(), game.ErrAlreadyFound.Error(),
	} {
		if counts[hazard] == 0 && rooms == *seeds {
			t.Errorf("no room met with %q", hazard)
		}
	}
}

func TestASeedReplays(t *testing.T) {
	first, _ := simulate(t, 1, map[string]int{})
	second, _ := simulate(t, 1, map[string]int{})
	if !reflect.DeepEqual(first.past, second.past) || !maps.Equal(first.counts, second.counts) {
		t.Error("one seed told two stories")
	}
}
