package save_test

import (
	"slices"
	"sync"
	"testing"

	"wooords/internal/save"
)

func TestTwoCopiesLoseNoWords(t *testing.T) {
	storage := save.Memory()
	left, _ := launch(storage)
	right, _ := launch(storage)
	play(t, left, playing(level1, "flow"))
	play(t, right, playing(level1, "wolf"))
	play(t, left, playing(level1, "flow", "flower"))
	play(t, right, playing(level2, "word"))
	wantWords(t, storage, "level/1 flow", "level/1 flower", "level/1 wolf", "level/2 word")
}

func TestTwoCopiesSettle(t *testing.T) {
	storage := &spy{Storage: save.Memory()}
	left, loaded := launch(storage)
	right, _ := launch(storage)
	play(t, left, playing(level1, "flow"))
	play(t, right, playing(level1, "wolf"))

	// Each copy takes focus, picks up the other's words, and saves what it has.
	exchange := func() {
		for _, store := range []*save.Store{left, right} {
			history, _ := loadHistory(store)
			store.SetSettings(loaded.Settings)
			play(t, store, sessionOf(level1, history.Records[level1].Ranked))
		}
	}
	exchange()
	if writes := storage.watch("write", exchange); len(writes) > 0 {
		t.Errorf("the copies are still writing %q", writes)
	}
	wantWords(t, storage, "level/1 flow", "level/1 wolf")
}

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	storage := save.Memory()
	left, onLeft := launch(storage)
	right, onRight := launch(storage)
	onLeft.Settings.Theme = "dark"
	left.SetSettings(onLeft.Settings)
	flush(t, left)
	onRight.Settings.Haptics = false
	right.SetSettings(onRight.Settings)
	flush(t, right)
	if _, got := launch(storage); got.Settings.Theme != "dark" || got.Settings.Haptics {
		t.Errorf("settings = %+v, want a dark theme and no haptics", got.Settings)
	}
}

func TestFirstLaunchesAgreeOnADeviceID(t *testing.T) {
	path := t.TempDir() + "/new/folder"
	var launches [4]save.Loaded
	var group sync.WaitGroup
	for i := range launches {
		group.Go(func() { _, launches[i] = launch(save.Dir(path)) })
	}
	group.Wait()
	for _, loaded := range launches[1:] {
		if loaded.Settings.Device != launches[0].Settings.Device {
			t.Errorf("device ids %q and %q", loaded.Settings.Device, launches[0].Settings.Device)
		}
	}
}

func TestTheHistoryIsReadAgainOnlyAfterAnotherCopyHasWritten(t *testing.T) {
	storage := &spy{Storage: save.Memory()}
	left, _ := launch(storage)
	right, _ := launch(storage)
	play(t, left, playing(level1, "flow"), playing(level2, "wolf"))
	left.LoadHistory()
	rereads := func() bool { return slices.Contains(storage.watch("read", func() { left.LoadHistory() }), shardFile) }

	outbox, _ := openOutbox(t, left, home)
	mustSave(t, outbox, arrival(outbox, 1, level3, "word"))
	play(t, left, playing(level1, "flow", "down"), playing(level2, "wolf"))
	if rereads() || !outbox.Current() {
		t.Error("its own writes made a copy read the history again")
	}

	othersOutbox, _ := openOutbox(t, right, away)
	for word, write := range map[string]func(){
		"level/3 wren": func() { play(t, right, playing(level3, "wren"), playing(level2, "wolf", "flew")) },
		"level/1 drew": func() { mustSave(t, othersOutbox, arrival(othersOutbox, 1, level1, "drew")) },
	} {
		write()
		play(t, left, playing(level2, "wolf")) // which covers the other's tracks in the session
		if !rereads() || !slices.Contains(wordsIn(left.History().All()), word) || outbox.Current() {
			t.Errorf("the other copy's %q was missed", word)
		}
		if rereads() {
			t.Errorf("the other copy's %q was read twice", word)
		}
	}
}

func TestAnotherCopyIsNoticedEvenIfItEndsOnTheSameSession(t *testing.T) {
	storage := save.Memory()
	left, _ := launch(storage)
	right, _ := launch(storage)
	play(t, left, playing(level1, "flow"))
	left.LoadHistory()
	play(t, right, playing(level2, "wolf"), playing(level1, "flow"))
	if history, _ := loadHistory(left); len(wordsIn(history)) != 2 {
		t.Errorf("the history has %q", wordsIn(history))
	}
}
