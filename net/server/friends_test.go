package server_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/rules/ghost"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/records"
	"wooords/internal/rules/room"
	"wooords/net/protocol"
	"wooords/net/server"
	"wooords/puzzles"
)

func (d *device) befriend(other *device) {
	d.t.Helper()
	must(d, protocol.RouteBefriend, d.code(other.account().FriendCode))
}

func (r *replica) twoFriends() (ann, bob *device) {
	ann, bob = r.newPlayer(), r.newPlayer()
	ann.befriend(bob)
	return ann, bob
}

func (d *device) on(id puzzles.ID) protocol.FriendPuzzle {
	return protocol.FriendPuzzle{Player: d.account().Player, Puzzle: id}
}

// adding returns a run with some more words.
func adding(r protocol.Record, words ...dictionary.Word) protocol.Record {
	for _, word := range words {
		r = withMove(r, protocol.Event{Kind: game.WordEvent, Word: word.String(), Input: game.Typed})
	}
	return r
}

func revealing(r protocol.Record) protocol.Record {
	return withMove(r, protocol.Event{Kind: game.RevealEvent})
}

func withMove(r protocol.Record, move protocol.Event) protocol.Record {
	log := r.Ranked[0]
	log.Millis += 10_000
	move.Millis = log.Millis
	log.Events = append(slices.Clone(log.Events), move)
	r.Ranked = []protocol.Log{log}
	return r
}

func goalOf(t *testing.T, id puzzles.ID) []dictionary.Word {
	t.Helper()
	puzzle, err := puzzles.Find(id, dictionary.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.Goal
}

func ghostIn(t *testing.T, run protocol.FriendRun) (g ghost.Ghost) {
	t.Helper()
	if err := g.UnmarshalText([]byte(run.Ghost)); err != nil || g.IsZero() {
		t.Fatalf("the ghost %q is of no use: %v", run.Ghost, err)
	}
	return g
}

func TestAFriendsWordsWaitUntilBothRunsAreOver(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, r *replica) {
		ann, bob := r.twoFriends()
		goal := goalOf(t, level)
		anns, bobs := adding(ann.played(level, 2), goal[5]), bob.played(level, 4)
		wantWait := func(when string, asker, friend *device, yours, theirs bool) {
			t.Helper()
			run := must(asker, protocol.RouteFriendRun, friend.on(level))
			wantEqual(t, when, []bool{run.AwaitsYours, run.AwaitsTheirs, run.Comparison == nil}, []bool{yours, theirs, true})
			wantEqual(t, "the ghost's score", ghostIn(t, run).Score(), run.Summary.Score)
		}
		bob.push(bobs)
		wantWait("before she has begun", ann, bob, true, true)
		ann.push(revealing(anns))
		wantWait("once only hers is over", ann, bob, false, true)
		wantWait("to him", bob, ann, true, false)

		bob.push(revealing(bobs))
		wantEqual(t, "the comparison", must(ann, protocol.RouteFriendRun, bob.on(level)).Comparison,
			&protocol.Comparison{Both: goal[:2], Yours: goal[5:6], Theirs: goal[2:4]})
	})
}

func TestADailyThatHasPassedEverywhereWaitsOnlyForTheAsker(t *testing.T) {
	r := openReplica(t, server.Config{})
	ann, bob := r.twoFriends()
	ann.push(revealing(ann.played(daily, 1)))
	bob.push(bob.played(daily, 2))
	for _, step := range []struct {
		wait     time.Duration
		compared bool
	}{{24*time.Hour - time.Second, false}, {time.Second, true}} {
		r.wait(step.wait)
		ann.renewToken()
		bob.renewToken()
		wantEqual(t, fmt.Sprint("hers at ", r.now()), must(ann, protocol.RouteFriendRun, bob.on(daily)).Comparison != nil, step.compared)
		wantEqual(t, "his", must(bob, protocol.RouteFriendRun, ann.on(daily)).Comparison, nil)
	}
}

func TestAComparisonHasNoHiddenWordAndNoneThatCouldStillScore(t *testing.T) {
	var id puzzles.ID
	other := map[dictionary.Tier]dictionary.Word{}
	for n := 1; other[dictionary.Hidden] == 0; n++ {
		id = puzzles.LevelID(n)
		puzzle, _ := puzzles.Find(id, dictionary.Embedded())
		for _, entry := range dictionary.Embedded().Solve(puzzle.Letters, puzzle.Key) {
			other[entry.Tier()] = entry.Word()
		}
	}
	goal, bonus, hidden := goalOf(t, id), other[dictionary.Bonus], other[dictionary.Hidden]

	ann, bob := openReplica(t, server.Config{}).twoFriends()
	complete := ann.played(id, len(goal))
	ann.push(complete)
	wantEqual(t, "the refusal of his run", bob.push(revealing(adding(bob.played(id, 1), bonus, hidden))).Receipts[0].Refusal, nil)
	wantEqual(t, "while she can add bonus words", must(ann, protocol.RouteFriendRun, bob.on(id)).Comparison,
		&protocol.Comparison{Both: goal[:1], Yours: goal[1:], Withheld: 1})
	ann.push(revealing(complete))
	wantEqual(t, "once she cannot", must(ann, protocol.RouteFriendRun, bob.on(id)).Comparison,
		&protocol.Comparison{Both: goal[:1], Yours: goal[1:], Theirs: []dictionary.Word{bonus}})
}

// partings are the ways in which Bob's runs stop being Ann's to see.
var partings = map[string]func(ann, bob *device){
	"she unfriends him": func(ann, bob *device) { must(ann, protocol.RouteUnfriend, ann.target(bob)) },
	"he unfriends her":  func(ann, bob *device) { must(bob, protocol.RouteUnfriend, bob.target(ann)) },
	"she blocks him":    func(ann, bob *device) { must(ann, protocol.RouteBlock, ann.target(bob)) },
	"he blocks her":     func(ann, bob *device) { must(bob, protocol.RouteBlock, bob.target(ann)) },
	"he is deleted":     func(_, bob *device) { must(bob, protocol.RouteDelete, protocol.Empty{}) },
	"he is banned": func(_, bob *device) {
		wantEqual(bob.t, "the error", bob.operator().SetBanned(bob.t.Context(), bob.account().Player, true), nil)
	},
}

func TestRunsAndInvitationsEndWithTheFriendship(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, r *replica) {
		for name, part := range partings {
			ann, bob := r.twoFriends()
			bob.push(bob.played(level, 3))
			his, hers := bob.on(level), ann.on(level)
			must(bob, protocol.RouteInvite, hers)
			seen := func() []bool {
				return []bool{
					must(ann, protocol.RouteFriendRun, his) != protocol.FriendRun{},
					must(ann, protocol.RouteFriendRuns, protocol.FriendQuery{Player: his.Player}).Runs != nil,
					ann.invitations() != "",
				}
			}
			wantEqual(t, "before "+name, seen(), []bool{true, true, true})
			part(ann, bob)
			wantEqual(t, "after "+name, seen(), []bool{false, false, false})
			if _, err := ask(bob, protocol.RouteInvite, hers); err == nil {
				t.Errorf("he can invite her after %s", name)
			}
		}
	})
}

func TestAHiddenPlayerSharesNoRunButCanInvite(t *testing.T) {
	ann, bob := openReplica(t, server.Config{}).twoFriends()
	bob.push(bob.played(level, 3))
	must(bob, protocol.RouteVisibility, protocol.Visibility{Edit: bob.edit(), Hidden: true})
	must(bob, protocol.RouteInvite, ann.on(level))
	wantEqual(t, "his run", must(ann, protocol.RouteFriendRun, bob.on(level)), protocol.FriendRun{})
	wantEqual(t, "her invitations", ann.invitations(), "level/200:0")
}

// jam returns a game in which the first few goal words of one rack were found, so far apart.
func (d *device) jam(seed uint64, words int, apart time.Duration) protocol.Record {
	d.t.Helper()
	round, err := game.Play(nil, game.Header{Puzzle: puzzles.JamID, Seed: seed, Device: "d", Began: puzzles.DateOf(noon)}, dictionary.Embedded())
	for i := 0; i < words && err == nil; i++ {
		round.Advance(apart)
		_, err = round.Submit(round.Result().Missed()[0], game.Typed)
	}
	if err != nil {
		d.t.Fatal(err)
	}
	return protocol.RecordOf(records.PastGame(round.Run()[0]), mode.PastJamID(seed))
}

func TestAFriendsRunsHaveTheirBestGameOfJamAndNoChallenge(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, r *replica) {
		ann, bob := r.twoFriends()
		bob.push(bob.jam(1, 1, time.Second), bob.jam(2, 6, time.Second), bob.jam(3, 7, 10*time.Second)) // the best is not the longest
		for _, id := range []puzzles.ID{level, "deflnoruw/w", daily} {
			bob.push(bob.played(id, 2))
		}
		var listed []puzzles.ID
		for _, run := range must(ann, protocol.RouteFriendRuns, protocol.FriendQuery{Player: bob.account().Player}).Runs {
			listed = append(listed, run.Puzzle)
		}
		wantEqual(t, "the runs", listed, []puzzles.ID{puzzles.JamID, daily, level})

		best := must(ann, protocol.RouteFriendRun, bob.on(" JAM "))
		wantEqual(t, "the seed", ghostIn(t, best).Seed(), 2)
		wantEqual(t, "the score", ghostIn(t, best).Score(), best.Summary.Score)
		wantEqual(t, "the comparison", best.Comparison, nil)
	})
}

// invitations lists each as its puzzle and the words to beat.
func (d *device) invitations() string {
	d.t.Helper()
	var all []string
	for _, i := range must(d, protocol.RouteWaiting, protocol.Empty{}).Invitations {
		all = append(all, fmt.Sprintf("%s:%d", i.Puzzle, i.Words))
	}
	return strings.Join(all, " ")
}

func TestAnInvitationWaitsUntilItIsPlayedDismissedOrOld(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, r *replica) {
		ann, bob := r.twoFriends()
		ann.push(ann.played("level/2", 1))
		bob.push(bob.played(level, 3))
		for _, id := range []puzzles.ID{"level/1", "level/2", "level/3", " Level/200\r\n", level} {
			r.wait(time.Second)
			must(bob, protocol.RouteInvite, ann.on(id))
		}
		wantEqual(t, "at first", ann.invitations(), "level/200:3 level/3:0 level/2:0 level/1:0")
		wantEqual(t, "the sender's own", bob.invitations(), "")
		wantEqual(t, "the sender", must(ann, protocol.RouteWaiting, protocol.Empty{}).Invitations[0].From, ann.account().Friends[0])

		ann.push(ann.played(level, 1), ann.played("level/2", 2))
		must(ann, protocol.RouteDismiss, bob.on("level/3"))
		wantEqual(t, "after play", ann.invitations(), "level/2:0 level/1:0")
		r.wait(7*24*time.Hour - 4*time.Second)
		ann.renewToken()
		wantEqual(t, "after a week", ann.invitations(), "level/2:0")
	})
}

func TestInvitationsAreBounded(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, r *replica) {
		ann, bob := r.twoFriends()
		for _, id := range []puzzles.ID{"", "level/0", "jam/game/1", "room/BCDFGH", "room/\x00", "zzzzzzzzz/z"} {
			mustRefuse(bob, protocol.RouteInvite, ann.on(id), protocol.ErrBadRequest)
		}
		mustRefuse(bob, protocol.RouteInvite, bob.on(level), protocol.ErrBadRequest)
		for n := 1; n <= 23; n++ {
			r.wait(time.Second)
			must(bob, protocol.RouteInvite, ann.on(puzzles.LevelID(n)))
		}
		mustRefuse(bob, protocol.RouteInvite, ann.on(level), protocol.ErrTooFast)
		wantEqual(t, "hers", ann.invitations(), "level/23:0 level/22:0 level/21:0 level/20:0 level/19:0")
	})
}

func TestInvitationsFollowALinkAndAreExportedAndDeleted(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, r *replica) {
		ann, bob := r.twoFriends()
		must(bob, protocol.RouteInvite, ann.on(level))
		must(ann, protocol.RouteInvite, bob.on(daily))
		tablet := r.newPlayer()
		tablet.befriend(ann)
		must(tablet, protocol.RouteInvite, ann.on("level/1"))
		must(ann, protocol.RouteJoin, ann.code(must(tablet, protocol.RouteLinkCode, tablet.edit()).Code))
		wantEqual(t, "hers and his", []string{tablet.invitations(), bob.invitations()}, []string{"level/200:0", "daily/2026-12-25:0"})

		exported := must(ann, protocol.RouteExport, protocol.Empty{}).Invitations
		slices.SortFunc(exported, func(a, b protocol.ExportedInvitation) int { return strings.Compare(string(a.Puzzle), string(b.Puzzle)) })
		her, him, expires := tablet.account().Player, bob.account().Player, noon.AddDate(0, 0, 7)
		wantEqual(t, "her export", exported, []protocol.ExportedInvitation{
			{From: her, To: him, Puzzle: daily, Expires: expires}, {From: him, To: her, Puzzle: level, Expires: expires},
		})
		must(ann, protocol.RouteDelete, protocol.Empty{})
		wantEqual(t, "his export once she has gone", must(bob, protocol.RouteExport, protocol.Empty{}).Invitations, nil)
	})
}

func TestAnInvitationToARoomEndsWithASeatOrWithTheRoom(t *testing.T) {
	onEachHost(t, func(t *testing.T, h *host) {
		ann, bob := h.twoFriends()
		cat := h.newPlayer()
		cat.befriend(bob)
		code := bob.newRoom(room.Race)
		mustRefuse(bob, protocol.RouteInvite, ann.on(code.ID()), protocol.ErrBadRequest) // or it would tell which codes are in use
		h.join(bob, code)
		must(bob, protocol.RouteInvite, ann.on(puzzles.ID(strings.ToLower("room/"+code.Spaced()))))
		must(bob, protocol.RouteInvite, cat.on(code.ID()))
		must(bob, protocol.RouteInvite, cat.on(level))
		wantEqual(t, "hers", ann.invitations(), string(code.ID())+":0")

		h.join(ann, code)
		wantEqual(t, "once she is seated", must(ann, protocol.RouteWaiting, protocol.Empty{}),
			protocol.Waiting{Rooms: []protocol.RoomSummary{{Code: code, Kind: room.Race, Others: []string{bob.account().Name}}}})

		awaitStored := func(later time.Duration, want int) {
			t.Helper()
			h.wait(later)
			eventually(t, "the sweep", func() bool {
				h.wait(time.Minute) // for the limit on exports
				cat.renewToken()
				return len(must(cat, protocol.RouteExport, protocol.Empty{}).Invitations) == want
			})
		}
		awaitStored(2*24*time.Hour, 1)
		awaitStored(5*24*time.Hour, 0)
	})
}

func TestAFriendWhoHasLeftARoomCanBeInvitedBack(t *testing.T) {
	onEachHost(t, func(t *testing.T, h *host) {
		ann, bob := h.twoFriends()
		code := bob.newRoom(room.Race)
		his, hers := h.join(bob, code), h.join(ann, code)
		invite := func() string {
			must(bob, protocol.RouteInvite, ann.on(code.ID()))
			return ann.invitations()
		}
		wantEqual(t, "while she is seated", invite(), "")
		hers.send(room.Move{Kind: room.Leave}).endsWith(protocol.ErrNotAdmitted)
		wantEqual(t, "once she has left", ann.invitations(), "")
		wantEqual(t, "when he asks again", invite(), string(code.ID())+":0")
		h.join(ann, code)
		wantEqual(t, "once she is back", ann.invitations(), "")
		his.send(room.Move{Kind: room.Remove, Seat: 1}).sees(1, room.Removed)
		mustRefuse(bob, protocol.RouteInvite, ann.on(code.ID()), protocol.ErrBadRequest)
		mustRefuse(ann, protocol.RouteInvite, bob.on(code.ID()), protocol.ErrBadRequest)
	})
}

func TestWaitingPaysForTheRoomsThatItReads(t *testing.T) {
	h := openHost(t, server.Config{}, brisk)
	d := h.newPlayer()
	const rooms = 8
	for range rooms {
		h.join(d, d.newRoom(room.Race)).send(room.Move{Kind: room.Leave}).endsWith(protocol.ErrNotAdmitted)
	}
	d.SpendBulk(d.secret.Device(), 255<<20)
	wantEqual(t, "the answers, with 1 MiB left", allowance(t, d.sender(string(protocol.RouteWaiting), "")), 1+64/rooms)
}
