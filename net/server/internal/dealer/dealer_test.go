package dealer

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"wooords/dictionary"
	"wooords/internal/generate/twists"
	"wooords/internal/rules/room"
	"wooords/internal/testkit/wordsources"
	"wooords/puzzles"
)

var dict = dictionary.Embedded()

func TestTheRacksAreCurrent(t *testing.T) {
	text, err := twists.Rooms(dict, wordsources.Sources(t).Frequency)
	if err != nil || string(text) != roomsFile {
		t.Errorf("run `wooords-kit build-rooms`: %v", err)
	}
}

// everyRack deals to one room until each pile has been gone through.
func everyRack(d *Dealer, twist puzzles.TwistKind) map[dictionary.Word]room.Rack {
	racks := map[dictionary.Word]room.Rack{}
	deepest := slices.MaxFunc(d.stock[twist][:], func(a, b []puzzles.Puzzle) int { return len(a) - len(b) })
	for deal := range pileCount * len(deepest) {
		rack := d.Deal(twist, "BCDFGH", deal+1)
		racks[rack.Letters] = rack
	}
	return racks
}

func TestEveryRackIsDealtAndCanBePlayedOut(t *testing.T) {
	shipped := map[dictionary.Word]bool{}
	for _, p := range slices.AppendSeq(slices.Collect(puzzles.All()), puzzles.Twists()) {
		shipped[p.Letters] = true
	}
	d, dealt := New(dict, []byte("key")), 0
	for _, twist := range room.Twists {
		racks := everyRack(d, twist)
		dealt += len(racks)
		t.Logf("%q: %d racks", twist, len(racks))
		for letters, rack := range racks {
			answers := slices.DeleteFunc(slices.Clone(rack.Goal), func(w dictionary.Word) bool { return w.Len() < dictionary.MaxLength })
			if shipped[letters] || rack.Twist != twist || len(answers) != 1 || len(rack.Goal) < 14 || len(rack.Goal) > 60 {
				t.Errorf("dealt %+v for %q", rack, twist)
			}
			playOut(t, rack)
		}
	}
	if lines := strings.Count(roomsFile, "\n"); dealt != lines {
		t.Errorf("dealt %d racks of %d", dealt, lines)
	}
}

func playOut(t *testing.T, rack room.Rack) {
	t.Helper()
	r, err := room.New("BCDFGH", room.Race, rack.Twist, 0)
	apply := func(e room.Event, err error) {
		if err == nil {
			err = r.Apply(e)
		}
		if err != nil {
			t.Fatalf("%+v on %+v: %v", e, rack, err)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	apply(r.Arrive(0, 0))
	apply(r.Arrive(1, 0))
	apply(r.Decide(0, room.Move{Kind: room.Start}, 0, dict))
	apply(r.Begin(rack, r.Starts), nil)
	for i, word := range rack.Goal {
		apply(r.Decide(i%2, room.Move{Kind: room.Make, Deal: 1, Word: word}, r.Starts, dict))
	}
	if r.GoalFound() != len(rack.Goal) {
		t.Errorf("made %d words of %+v", r.GoalFound(), rack)
	}
}

func TestARoomDoesNotSoonMeetItsLettersAgain(t *testing.T) {
	d := New(dict, []byte("key"))
	for _, c := range []struct {
		turns []puzzles.TwistKind
		gap   int
	}{
		{room.Twists, pileCount},
		{[]puzzles.TwistKind{puzzles.NoTwist}, 200},
		{[]puzzles.TwistKind{puzzles.Fused}, 2 * pileCount},
	} {
		for _, code := range []room.Code{"BCDFGH", "ZZZZZZ"} {
			met := map[dictionary.Word]int{}
			for deal := 1; deal <= 300; deal++ {
				letters := d.Deal(c.turns[deal/5%len(c.turns)], code, deal).Letters
				if before, ok := met[letters]; ok && deal-before < c.gap {
					t.Errorf("%v: %s had %s in deals %d and %d", c.turns, code, letters, before, deal)
				}
				met[letters] = deal
			}
		}
	}
}

func TestTheKeyAndTheCodeDecideTheRacks(t *testing.T) {
	racks := func(key string, code room.Code) (racks []room.Rack) {
		d := New(dict, []byte(key))
		for deal := 1; deal <= 3; deal++ {
			racks = append(racks, d.Deal(puzzles.NoTwist, code, deal))
		}
		return racks
	}
	want := racks("key", "BCDFGH")
	if !reflect.DeepEqual(racks("key", "BCDFGH"), want) {
		t.Error("two replicas deal differently")
	}
	if reflect.DeepEqual(racks("other", "BCDFGH"), want) || reflect.DeepEqual(racks("key", "BCDFGJ"), want) {
		t.Error("another key or code has the same racks")
	}
}
