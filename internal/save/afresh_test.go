package save_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"wooords/internal/save"
)

func TestStartAfresh(t *testing.T) {
	storage := save.Memory()
	store, loaded := launch(storage)
	play(t, store, playing(level1, "flow"), playing(level2, "wolf"), playing(level2, "wolf", "word"))
	put(t, storage, shardFile+".damaged-1", "old words")
	put(t, storage, "session.txt", "not the game's")
	store.SetSession(playing(level2, "wolf", "word", "down"))

	fresh := loaded.Settings
	fresh.Device = save.NewDeviceID()
	if err := store.StartAfresh(fresh); err != nil {
		t.Fatal(err)
	}
	if history, _ := loadHistory(store); len(history.Records) > 0 {
		t.Errorf("the history still has %q", wordsIn(history))
	}
	play(t, store, playing(level3, "wren"))

	wantWords(t, storage, "level/3 wren")
	if _, got := launch(storage); got.Settings != fresh {
		t.Errorf("settings = %+v, want %+v", got.Settings, fresh)
	}
	names, _ := storage.List()
	if got, want := strings.Join(names, " "), "session.sav session.txt settings.bak settings.sav"; got != want {
		t.Errorf("files = %s, want %s", got, want)
	}
}

func TestStartingAfreshIsAllOrNothingWhereverItIsKilled(t *testing.T) {
	outcomes := map[bool]int{}
	for steps, killed := 0, true; killed; steps++ {
		storage := played(t)
		store, before := launch(storage)
		_, account := openOutbox(t, store, home)
		fresh, left := before.Settings, steps
		fresh.Device = save.NewDeviceID()
		storage.before = func(string, string) error {
			left--
			if left < 0 {
				return errors.New("killed")
			}
			return nil
		}
		erased := store.StartAfresh(fresh) == nil
		killed = left < 0
		outcomes[erased]++

		want, settings := playedWords, before.Settings
		if erased {
			want, settings = nil, fresh
		}
		// A launch that cannot finish the work must not show half of it either.
		readOnly := &spy{Storage: storage.Storage}
		readOnly.fail(fs.ErrPermission, "lock", "write", "rename", "remove")
		for _, storage := range []save.Storage{readOnly, storage.Storage} {
			got, notices := relaunch(storage)
			if _, after := launch(storage); !slices.Equal(got, want) || after.Settings != settings {
				t.Fatalf("killed after %d steps, with erased %t, a launch finds %q and %+v", steps, erased, got, after.Settings)
			}
			if erased && killed {
				wantNotice(t, notices, "all progress was erased")
			}
		}
		if _, now := openOutbox(t, save.New(storage.Storage), home); slices.Equal(now.Identity, account.Identity) == erased {
			t.Fatalf("killed after %d steps, the account and the history have parted", steps)
		}
	}
	if outcomes[false] == 0 || outcomes[true] < 2 {
		t.Errorf("the kills do not fall on both sides of the deciding step: %v", outcomes)
	}
}

func TestAReadOnlyFolderErasesNothingAndSaysSo(t *testing.T) {
	storage := played(t)
	store, loaded := launch(storage)
	storage.fail(save.ErrReadOnly, "write", "rename", "remove")
	store.SetSession(playing(level3, "down"))
	if err := store.StartAfresh(loaded.Settings); err == nil || err.Error() != "The save folder is read-only, so nothing was erased." {
		t.Errorf("StartAfresh = %v", err)
	}
	storage.before = nil
	flush(t, store)
	wantWords(t, storage, append(slices.Clone(playedWords), "level/3 down")...)
}

func TestADamagedOrderErasesNothing(t *testing.T) {
	storage := played(t)
	put(t, storage, save.AfreshFile, "rubbish")
	store, _ := launch(storage)
	play(t, store, playing(level3))
	wantWords(t, storage, playedWords...)
}
