package live

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"wooords/game/profile"
	"wooords/internal/save"
	"wooords/internal/testkit/plays"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/puzzles"
)

func TestLinkingMergesTwoLongHistoriesAndThenOnlyChangesAreSent(t *testing.T) {
	s := newServer(t)
	phone, laptop := s.device("phone"), s.device("laptop")
	for level := 1; level <= 100; level++ {
		phone.play(puzzles.LevelID(level))
		laptop.play(puzzles.LevelID(level + 50))
	}
	phone.offer(plays.Jam(phone.name, phone.random))
	all := merged(phone.seen, laptop.seen)
	phone.sync()
	laptop.sync()
	laptop.linkTo(phone)
	laptop.sync()
	phone.sync()
	wantSettled(t, all, phone, laptop)

	phone.play(level2)
	if requests := s.watch(phone.sync); len(requests) != 1 || len(pushed(requests...)) != 1 {
		t.Errorf("one word took %d requests and %d records", len(requests), len(pushed(requests...)))
	}
	if arrived, err := laptop.Sync(t.Context()); err != nil || len(arrived.Records) != 1 {
		t.Errorf("%d records arrived, %v; want the one", len(arrived.Records), err)
	}
	for _, d := range []*device{phone, laptop} {
		d.launch()
		if records := pushed(s.watch(d.sync)...); len(records) > 0 {
			t.Errorf("a new launch of %s sends %d records again", d.name, len(records))
		}
	}
}

func TestOfflineTheAccountShowsAndPlayWaits(t *testing.T) {
	s := newServer(t)
	s.process.Operate("message", "Double points on Friday")
	d := s.device("phone")
	d.sync()
	account := d.account()
	s.kill()

	d.keep(plays.Word(d.seen, level1, d.name, d.random)) // and then a crash
	d.launch()
	d.play(level2)
	err := d.trySync()
	if got := d.Status(); !errors.Is(err, client.ErrUnreachable) || got.Waiting != 2 || got.RetryIn <= 0 ||
		got.Account.Name != account.Name || account.Name == "" || got.Message != "Double points on Friday" {
		t.Errorf("offline: %v, with the status %+v", err, got)
	}
	s.restartWith(s.process.DB)
	d.sync()
	wantSettled(t, d.seen, d)
}

func TestARestoredOrWipedServerIsRefilled(t *testing.T) {
	s := newServer(t)
	d, backup := s.device("phone"), newDatabase(t)
	d.play(level1)
	d.sync()
	s.process.Operate("backup", backup)
	d.play(level1, level2)
	d.sync()
	for _, db := range []string{backup, newDatabase(t)} {
		s.restartWith(db)
		d.sync()
		wantSettled(t, d.seen, d)
	}
}

func TestWhatASaveLosesComesBack(t *testing.T) {
	s := newServer(t)
	for name, loseTheOpenRunToo := range map[string]bool{"whole record": true, "part of a record": false} {
		d := s.device(name)
		d.play(level1)
		early := d.seen.Clone()
		d.play(level1)
		d.sync()
		all := d.seen.Clone()

		files, err := d.storage.List()
		check(t, err)
		for _, file := range files {
			if strings.HasPrefix(file, "history") || strings.HasPrefix(file, "session") {
				check(t, d.storage.Remove(file))
			}
		}
		d.launch()
		if !loseTheOpenRunToo {
			d.keep(early)
		}
		d.sync()
		wantSettled(t, all, d)
	}
}

func TestARefusedLogIsSentAgainOnlyIfItsCausePasses(t *testing.T) {
	s := newServer(t)
	d := s.device("phone")
	forged := plays.Word(d.seen, level2, d.name, d.random)
	log := &forged.Records[level2].Ranked[0]
	log.Events[0].Word = log.Letters
	const future puzzles.ID = "daily/2099-01-01"
	d.offer(forged)
	d.play(level1, future)
	d.sync()
	if records := pushed(s.watch(d.sync)...); len(records) > 0 {
		t.Errorf("%d refused records were sent again at once", len(records))
	}

	d.launch()
	if records := pushed(s.watch(d.sync)...); len(records) != 1 || records[0].Puzzle != future {
		t.Errorf("a new launch sends %+v, want only the daily", records)
	}
	got := d.Status()
	if got.Waiting != 1 || len(got.Refusals) != 2 || got.Refusals[future].Cause != protocol.CauseFutureDaily ||
		got.Refusals[level2].Cause != protocol.CauseImpossible || got.Refusals[level2].Reason == "" {
		t.Errorf("the status is %+v", got)
	}
	if held, saved := onServer(t, d.Client), d.saved(); len(held.Records) != 1 || len(saved.Records) != 3 {
		t.Errorf("the server has %d records and the save %d, want 1 and 3", len(held.Records), len(saved.Records))
	}
}

func TestAnExpiredTokenRenewsUnseen(t *testing.T) {
	s := newServer(t)
	s.setMeddler(func(message) *message {
		s.setMeddler(nil)
		return &message{status: 200, body: []byte(`{"token":"1-00"}`)}
	})
	d := s.device("phone")
	d.play(level1)
	others := func(m message) bool { return m.route != string(protocol.RouteToken) }
	if fetches := slices.DeleteFunc(s.watch(d.sync), others); len(fetches) != 2 {
		t.Errorf("a token was fetched %d times, want 2", len(fetches))
	}
	wantSettled(t, d.seen, d)
}

func TestASyncInFlightDoesNotUndoStartingAfresh(t *testing.T) {
	s := newServer(t)
	phone, laptop := s.device("phone"), s.device("laptop")
	laptop.linkTo(phone)
	laptop.play(level1)
	laptop.sync()
	phone.play(level2)
	s.setMeddler(func(request message) *message {
		s.setMeddler(nil)
		if err := phone.store.StartAfresh(save.DefaultSettings()); err != nil {
			t.Error(err)
		}
		return s.forward(request)
	})
	if arrived, err := phone.Sync(t.Context()); !errors.Is(err, save.ErrErased) || len(arrived.Records) > 0 {
		t.Errorf("%d records arrived, with %v", len(arrived.Records), err)
	}
	phone.seen = profile.Profile{}
	phone.sync()
	wantSettled(t, profile.Profile{}, phone)
	if phone.account().Player == laptop.account().Player {
		t.Error("the new player has the old one's account")
	}
}

func TestTwoWindowsAreOneDevice(t *testing.T) {
	s := newServer(t)
	folder := save.Dir(t.TempDir())
	left, right := s.deviceOn(folder, "left"), s.deviceOn(folder, "right")
	left.sync()
	right.sync()
	left.play(level1)
	right.play(level1, level2)
	all := merged(left.seen, right.seen)
	left.sync()
	right.sync()
	left.sync()
	wantSettled(t, all, left, right)
	if l, r := left.account(), right.account(); l.Player != r.Player || r.Devices != 1 {
		t.Errorf("the windows have the accounts %+v and %+v", l, r)
	}

	check(t, left.Delete(t.Context()))
	if requests := s.watch(func() { _ = right.trySync() }); len(requests) > 0 || !right.Status().Deleted {
		t.Errorf("after a deletion the other window made %d requests", len(requests))
	}
	check(t, left.Rejoin(t.Context()))
	right.sync()
	wantSettled(t, all, right)
}
