package save_test

import (
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"slices"
	"strings"
	"syscall"
	"testing"

	"wooords/internal/save"
	"wooords/internal/save/wire"
)

// played returns a save with a run in the history and two words in the session.
func played(t *testing.T) *spy {
	t.Helper()
	storage := &spy{Storage: save.Memory()}
	store, _ := launch(storage)
	play(t, store, playing(level1, "flow"), playing(level2, "wolf"), playing(level2, "wolf", "word"))
	return storage
}

var playedWords = []string{"level/1 flow", "level/2 wolf", "level/2 word"}

func wantNotice(t *testing.T, notices []string, about string) {
	t.Helper()
	if len(notices) != 1 || !strings.Contains(notices[0], about) {
		t.Errorf("notices = %q, want one with %q", notices, about)
	}
}

func TestDamageFallsBackIsKeptAndIsTold(t *testing.T) {
	damages := map[string]func(string) string{
		"emptied":   func(string) string { return "" },
		"cut short": func(s string) string { return s[:len(s)/2] },
		"zeroed":    func(s string) string { return string(make([]byte, len(s))) },
		"altered":   func(s string) string { return s[:20] + string(s[20]^1) + s[21:] },
		"oversized": func(s string) string { return s + string(make([]byte, wire.MaxFileSize)) },
	}
	survivors := map[string][]string{
		sessionFile:  playedWords[:2], // its spare is one move behind
		settingsFile: playedWords,
		shardFile:    playedWords,
	}
	for how, damage := range damages {
		for file, want := range survivors {
			t.Run(file+" "+how, func(t *testing.T) {
				storage := played(t)
				_, before := launch(storage)
				damaged := damage(blobs(t, storage)[file])
				put(t, storage, file, damaged)

				got, notices := relaunch(storage)
				if !slices.Equal(got, want) {
					t.Errorf("words = %q, want %q", got, want)
				}
				wantNotice(t, notices, "last good copy")
				if kept, ok := blobs(t, storage)[file+".damaged-1"]; !ok || kept != damaged {
					t.Error("the damaged file was not kept")
				}
				if _, after := launch(storage); after.Settings != before.Settings {
					t.Errorf("settings = %+v, want %+v", after.Settings, before.Settings)
				}
				wantWords(t, storage, want...)
			})
		}
	}
}

func TestDamageToAFileAndItsSpareCostsNothingElse(t *testing.T) {
	storage := played(t)
	put(t, storage, sessionFile+".damaged-1", "earlier")
	put(t, storage, sessionFile, "first")
	put(t, storage, "session.bak", "second")
	store, loaded := launch(storage)
	wantNotice(t, loaded.Notices, "set aside")
	play(t, store, playing(level3, "down"))

	wantWords(t, storage, "level/1 flow", "level/3 down")
	all := blobs(t, storage)
	kept := []string{all["session.sav.damaged-1"], all["session.sav.damaged-2"], all["session.bak.damaged-1"]}
	if want := []string{"earlier", "first", "second"}; !slices.Equal(kept, want) {
		t.Errorf("kept aside %q, want %q", kept, want)
	}
}

func TestDamageMetByAFlushIsToldOnce(t *testing.T) {
	storage := played(t)
	store, _ := launch(storage)
	put(t, storage, shardFile, "rubbish")
	play(t, store, save.Session{})
	notices := store.LoadHistory()
	wantNotice(t, notices, "damaged")
	if again := store.LoadHistory(); len(again) > 0 {
		t.Errorf("told again: %q", again)
	}
	wantWords(t, storage, playedWords...)
}

func TestAKillBetweenAnyTwoStepsLosesNothing(t *testing.T) {
	killed := errors.New("killed")
	for steps, finished := 0, false; !finished; steps++ {
		storage := played(t)
		store, before := launch(storage)
		left := steps
		storage.before = func(string, string) error {
			left--
			if left < 0 {
				return killed
			}
			return nil
		}
		store.SetSession(playing(level3))
		before.Settings.Taught = true
		store.SetSettings(before.Settings)
		finished = store.Flush() == nil

		wantWords(t, storage.Storage, playedWords...)
		next, after := launch(storage.Storage)
		if after.Settings.Device != before.Settings.Device || after.Session.Puzzle == "" {
			t.Errorf("after %d steps a launch finds %+v", steps, after)
		}
		play(t, next, playing(level3, "down"))
		wantWords(t, storage.Storage, append(slices.Clone(playedWords), "level/3 down")...)
	}
}

// fromTheFuture returns a sound file of the next format version.
func fromTheFuture() string {
	file := binary.LittleEndian.AppendUint32([]byte("WOOOSAVE"), wire.Version+1)
	file = append(file, "a body that need not be MessagePack"...)
	return string(binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file)))
}

func TestANewerSaveIsNeverOverwritten(t *testing.T) {
	for _, file := range []string{sessionFile, settingsFile, shardFile} {
		t.Run(file, func(t *testing.T) {
			storage := played(t)
			running, _ := launch(storage)
			put(t, storage, file, fromTheFuture())
			before := blobs(t, storage)

			store, loaded := launch(storage)
			notices := store.LoadHistory()
			wantNotice(t, append(loaded.Notices, notices...), "newer")
			store.SetSession(playing(level3, "down"))
			for _, err := range []error{store.Flush(), running.StartAfresh(loaded.Settings)} {
				if !errors.Is(err, save.ErrNewerVersion) || !strings.Contains(err.Error(), "newer") {
					t.Errorf("Flush = %v, want a refusal for the newer version", err)
				}
			}
			wantUntouched(t, storage, before)
		})
	}
}

func TestAFailingDiskIsReportedAndCaughtUpWith(t *testing.T) {
	tests := []struct {
		cause error
		ops   []string
		says  string
	}{
		{save.ErrDiskFull, []string{"write"}, "The disk is full"},
		{syscall.EDQUOT, []string{"write"}, "The disk is full"},
		{save.ErrReadOnly, []string{"write", "rename", "remove"}, "read-only"},
		{fs.ErrPermission, []string{"lock", "write", "rename", "remove"}, "read-only"},
		{context.DeadlineExceeded, []string{"lock"}, "slow to answer"},
		{syscall.EIO, []string{"rename"}, "cannot be written"},
	}
	for _, test := range tests {
		t.Run(test.cause.Error(), func(t *testing.T) {
			storage := played(t)
			storage.fail(&fs.PathError{Op: "open", Path: "somewhere", Err: test.cause}, test.ops...)
			store, _ := launch(storage)
			for _, session := range []save.Session{playing(level3, "down"), playing("level/4", "wren")} {
				store.SetSession(session)
				if err := store.Flush(); !errors.Is(err, test.cause) || !strings.Contains(err.Error(), test.says) {
					t.Errorf("Flush = %v, want %q wrapping the cause", err, test.says)
				}
			}
			wantWords(t, storage, playedWords...)

			storage.before = nil
			flush(t, store)
			wantWords(t, storage, append(slices.Clone(playedWords), "level/3 down", "level/4 wren")...)
		})
	}
}

func TestADeviceIDMadeOnAFullDiskIsSavedLater(t *testing.T) {
	storage := &spy{Storage: save.Memory()}
	storage.fail(save.ErrDiskFull, "write")
	store, first := launch(storage)
	storage.before = nil
	flush(t, store)
	if _, second := launch(storage); second.Settings != first.Settings {
		t.Errorf("settings = %+v, want %+v", second.Settings, first.Settings)
	}
}

func TestAnUnreadableFileIsNotOverwritten(t *testing.T) {
	storage := played(t)
	store, original := launch(storage)
	original.Settings.Theme = "dark"
	store.SetSettings(original.Settings)
	flush(t, store)
	before := blobs(t, storage)

	storage.fail(syscall.EIO, "read")
	store, loaded := launch(storage)
	wantNotice(t, loaded.Notices, "could not be read")
	loaded.Settings.Taught = true
	store.SetSettings(loaded.Settings)
	store.SetSession(playing(level3, "down"))
	if err := store.Flush(); !errors.Is(err, syscall.EIO) {
		t.Errorf("Flush = %v, want the read error", err)
	}
	storage.before = nil
	wantUntouched(t, storage, before)

	flush(t, store)
	wantWords(t, storage, append(slices.Clone(playedWords), "level/3 down")...)
	original.Settings.Taught = true
	if _, got := launch(storage); got.Settings != original.Settings {
		t.Errorf("settings = %+v, want the old ones with the one change, %+v", got.Settings, original.Settings)
	}
}

func TestAnUnreadableShardIsReadFromItsSpareAndLeftAlone(t *testing.T) {
	storage := played(t)
	before := blobs(t, storage)
	storage.before = func(op, name string) error {
		if op == "read" && name == shardFile {
			return syscall.EIO
		}
		return nil
	}
	got, notices := relaunch(storage)
	if !slices.Equal(got, playedWords) {
		t.Errorf("words = %q, want %q", got, playedWords)
	}
	wantNotice(t, notices, "could not be read")
	store, _ := launch(storage)
	store.SetSession(save.Session{})
	if err := store.Flush(); !errors.Is(err, syscall.EIO) {
		t.Errorf("Flush = %v, want the read error", err)
	}
	wantUntouched(t, storage.Storage, before)
}
