package mobile

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/internal/rules/room"
	"wooords/internal/testkit/testserver"
	"wooords/puzzles"
)

// until runs frames while the server takes its real time.
func (p *phone) until(what string, holds func() bool) {
	p.t.Helper()
	for began := time.Now(); !holds(); time.Sleep(tick) {
		if time.Since(began) > patience {
			p.t.Fatalf("%s never came, with %v", what, p.elements(""))
		}
		p.frames(1)
	}
	p.settle()
}

func (p *phone) shows(text string) bool {
	return slices.ContainsFunc(p.elements(""), func(e Element) bool { return strings.Contains(strings.ToLower(e.Label+" "+e.Value), text) })
}

func (p *phone) atDoor() bool { return p.elements("magnet") != nil }

// makeWord spells a word on a clear row. It may have a letter twice.
func (p *phone) makeWord(word dictionary.Word) {
	p.t.Helper()
	p.choose("Clear")
	for _, letter := range strings.ToUpper(word.String()) {
		magnets := p.elements("magnet")
		loose := slices.IndexFunc(magnets, func(e Element) bool { return e.Value == "" && strings.HasPrefix(e.Label, string(letter)) })
		p.signalAt(SignalActivate, magnets[loose])
		p.settle()
	}
}

func TestARoomLastsThroughSuspensionAndAKill(t *testing.T) {
	server := testserver.Start(t)
	ann := server.RoomPlayer("Ann")
	code := ann.Host(room.Team, puzzles.NoTwist)
	// With the shortest first, none is made on the way to an earlier one.
	words := slices.SortedStableFunc(slices.Values(ann.AwaitRack().Goal), func(a, b dictionary.Word) int { return a.Len() - b.Len() })
	p := newPhone(t)
	p.server = server.URL
	awaitScored := func(word dictionary.Word) {
		t.Helper()
		p.until(word.String(), func() bool { seen := ann.Seen(); return seen.Room.Found(1, word) })
	}

	p.launch("https://play.example.org/#room=" + string(code))
	p.until("the door", p.atDoor)
	p.makeWord(words[0])
	awaitScored(words[0])

	server.Kill()
	p.makeWord(words[1])
	p.suspend()
	server.Restart()
	ann.Make(words[2])
	p.resume()
	awaitScored(words[1])
	p.until("Ann's word", func() bool { return p.shows(fmt.Sprintf("3 of %d words", len(words))) })

	server.Kill()
	p.makeWord(words[3])
	p.suspend()
	p.kill()
	server.Restart()
	p.launch("")
	awaitScored(words[3])
	if seen := ann.Seen(); seen.Room.GoalFound() != 4 || len(seen.Room.Seats) != 2 || !p.atDoor() {
		t.Errorf("the room has %+v, and the phone %v", seen.Room, p.elements(""))
	}
}

func TestARoomsLinkInterruptsAPuzzleAndARaceRunsOnThroughSuspension(t *testing.T) {
	server := testserver.StartWithClock(t)
	ann := server.RoomPlayer("Ann")
	code := ann.Host(room.Race, puzzles.NoTwist)
	p := newPhone(t)
	p.server = server.URL
	p.launch(challenge).FollowLink("wooords://play#room=" + strings.ToLower(string(code)))
	p.until("the lobby", func() bool { return p.shows("ann") })
	ann.Await("a rival", func(s testserver.Seen) bool { return s.Room.Count(room.Here) == 2 })
	ann.Start()
	p.until("the door", p.atDoor)

	p.suspend()
	ann.Make(ann.AwaitRack().Goal[0])
	server.Advance(3 * time.Minute)
	server.Restart() // as no socket outlasts a suspension
	p.resume()
	p.until("the results", func() bool { return p.shows("rematch") && p.shows("ann wins") })
}
