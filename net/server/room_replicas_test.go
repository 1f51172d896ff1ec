package server_test

import (
	"slices"
	"testing"
	"time"

	"wooords/game"
	"wooords/internal/rules/room"
	"wooords/internal/testkit/testserver"
	"wooords/net/protocol"
	"wooords/net/server"
	"wooords/net/server/internal/hub"
	"wooords/net/server/internal/store/storetest"
)

func onTwoHosts(t *testing.T, pace hub.Pace, test func(t *testing.T, a, b *host)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, address string) {
		config := server.Config{DB: address, NoRateLimits: true}
		test(t, openHost(t, config, pace), openHost(t, config, pace))
	})
}

func TestReplicasWithNoBrokerAgreeOnWordsSentAtOnce(t *testing.T) {
	onTwoHosts(t, brisk, func(t *testing.T, a, b *host) {
		visitor := a.newPlayer()
		code := visitor.newRoom(room.Race)
		guests := []*guest{a.join(a.newPlayer(), code), b.join(b.newPlayer(), code), a.join(a.newPlayer(), code), b.join(b.newPlayer(), code)}
		for _, g := range guests {
			g.send(room.Move{Kind: room.Start}).ping()
		}
		a.wait(room.Countdown)
		b.wait(room.Countdown)
		const words = 10
		for n := range words {
			for _, g := range guests {
				g.dealt().send(g.word(n))
			}
		}
		for _, g := range guests {
			g.until(func() bool { return len(g.Room.Finds) == words*len(guests) })
			wantEqual(t, "a player's room", g.Room, *visitor.show(code).Room)
		}
		wantEqual(t, "the events, with one start and one deal", guests[0].Room.Revision, int64(len(guests)+2+words*len(guests)))
	})
}

func TestAReplicaThatIsBehindCatchesUpBeforeItDecides(t *testing.T) {
	onTwoHosts(t, deaf, func(t *testing.T, a, b *host) {
		maker := a.newPlayer()
		team, race := maker.newRoom(room.Team), maker.newRoom(room.Race)
		ann, bob := a.join(a.newPlayer(), team), b.join(b.newPlayer(), team)
		bob.find(0)
		wantEqual(t, "his word, from her", ann.answer(ann.word(0)), game.ErrAlreadyFound)

		bob.react(200) // more than the log keeps
		ann.find(1)
		wantEqual(t, "her room", ann.Room, *maker.show(team).Room)

		cat := a.join(a.newPlayer(), race)
		b.join(b.newPlayer(), race)
		cat.send(room.Move{Kind: room.Start})
		wantEqual(t, "the deal, though she seemed to be alone", cat.ping().Room.Deal, 1)
	})
}

func TestADeletionReachesAnotherReplica(t *testing.T) {
	onTwoHosts(t, brisk, func(t *testing.T, a, b *host) {
		d := a.newPlayer()
		g := b.join(d, d.newRoom(room.Team))
		must(d, protocol.RouteDelete, protocol.Empty{})
		g.endsWith(protocol.ErrDeleted)
	})
}

func TestASeatIsHereWhileAnyOfItsSocketsIs(t *testing.T) {
	onTwoHosts(t, brisk, func(t *testing.T, a, b *host) {
		d := a.newPlayer()
		code := d.newRoom(room.Race)
		first, watcher := a.join(d, code), a.join(a.newPlayer(), code)
		second := b.join(d, code)
		second.hangUp()
		watcher.until(func() bool { return watcher.Room.Seats[0].Arrival > second.Room.Revision })
		wantEqual(t, "the seat", watcher.Room.Seats[0].Presence, room.Here)
		first.hangUp()
		watcher.sees(0, room.Away)
	})
}

func TestTheSeatsOfAReplicaThatHasGoneLapse(t *testing.T) {
	onTwoHosts(t, hub.Pace{Poll: brisk.Poll, Grace: time.Hour, Renewal: brisk.Poll}, func(t *testing.T, a, b *host) {
		d := a.newPlayer()
		code := d.newRoom(room.Race)
		stays, goes := a.join(d, code), b.join(b.newPlayer(), code)
		b.stop()
		goes.endsWith(protocol.ErrUnavailable)
		check(t, b.Close())

		a.wait(time.Minute)
		eventually(t, "a renewal", func() bool {
			return must(d, protocol.RouteExport, protocol.Empty{}).Seats[0].Seen == room.TimeOf(a.now())
		})
		wantEqual(t, "those here while he may yet come back", d.show(code).Room.Count(room.Here), 2)
		a.wait(time.Minute)
		wantEqual(t, "the one who stays", stays.sees(1, room.Away).Room.Seats[0], room.Seat{Presence: room.Here, Arrival: 1})
	})
}

func TestAnAcknowledgedWordSurvivesAKill(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		// This replica only makes the player and the room, by the real clock.
		setup := openReplica(t, server.Config{DB: address})
		setup.wait(time.Since(noon))
		d := setup.newPlayer()
		code := d.newRoom(room.Team)
		check(t, setup.Close())

		process := testserver.StartOn(t, address)
		g := dial(t, process.URL).write(d.greeting(code)).welcomed().dealt()
		for n := 0; n < 9; n += 3 {
			g.send(g.word(n)).send(g.word(n + 1)).send(g.word(n + 2)) // so that some are under way
			g.until(func() bool { return len(g.Room.Finds) > n })
			acknowledged := g.Room.Finds
			process.Restart()

			g = dial(t, process.URL).write(d.greeting(code)).welcomed()
			if kept := g.Room.Finds; len(kept) <= n || !slices.Equal(kept[:n+1], acknowledged) {
				t.Fatalf("%v were acknowledged, and %v kept", acknowledged, kept)
			}
			g.send(g.word(n)).send(g.word(n + 1)).find(n + 2)
			wantEqual(t, "the words, when all are sent again", len(g.Room.Finds), n+3)
			g.hangUp()
			g = dial(t, process.URL).write(d.greeting(code)).welcomed()
		}
	})
}
