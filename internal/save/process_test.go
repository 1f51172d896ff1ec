package save_test

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/save"
	"wooords/puzzles"
)

// With playerVariable set, the test binary is a player instead. Its arguments
// are a data folder, a number of words to make, and the index of the goal word
// to start each puzzle from.
const playerVariable = "WOOORDS_TEST_PLAYER"

// wordsPerPuzzle is small, so that many kills land on a write of the history.
const wordsPerPuzzle = 3

func TestMain(m *testing.M) {
	if os.Getenv(playerVariable) == "" {
		os.Exit(m.Run())
	}
	words, wordsErr := strconv.Atoi(os.Args[2])
	first, firstErr := strconv.Atoi(os.Args[3])
	if err := errors.Join(wordsErr, firstErr, playDailies(os.Args[1], words, first)); err != nil {
		fmt.Fprintf(os.Stderr, "player: %v (%v)\n", err, errors.Unwrap(err))
		os.Exit(1)
	}
}

// playDailies carries on through the calendar, and prints each word once its
// flush has returned.
func playDailies(dir string, words, first int) error {
	dict := dictionary.Embedded()
	store, loaded := launch(save.Dir(dir))
	history, notices := loadHistory(store)
	notices = append(loaded.Notices, notices...)
	if len(notices) > 0 {
		return fmt.Errorf("notices: %q", notices)
	}
	for date := max(puzzles.FirstDaily, loaded.Session.Puzzle.Date()); words > 0; date++ {
		puzzle, err := puzzles.Find(puzzles.DailyID(date), dict)
		if err != nil {
			return err
		}
		header := game.Header{Puzzle: puzzle.ID, Letters: puzzle.Letters, Key: puzzle.Key, Began: date, Device: loaded.Settings.Device}
		round, err := game.Play(history.Records[puzzle.ID].Ranked, header, dict)
		if err != nil {
			return err
		}
		for _, word := range puzzle.Goal[first : first+wordsPerPuzzle] {
			if round.Result().Has(word) || words == 0 {
				continue
			}
			round.Advance(time.Second)
			if _, err := round.Submit(word, game.Typed); err != nil {
				return err
			}
			store.SetSession(sessionOf(puzzle.ID, round.Run()))
			if err := store.Flush(); err != nil {
				return err
			}
			fmt.Println(puzzle.ID, word)
			words--
		}
	}
	return nil
}

func startPlayer(t *testing.T, dir string, words, first int) (*exec.Cmd, *bufio.Scanner) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0], dir, strconv.Itoa(words), strconv.Itoa(first))
	cmd.Env = append(os.Environ(), playerVariable+"=1")
	cmd.Stderr = os.Stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	return cmd, bufio.NewScanner(stdout)
}

// wantSaved checks that each word is in a run that replays, in an undamaged save.
func wantSaved(t *testing.T, dir string, words []string) {
	t.Helper()
	contents, err := save.Inspect(save.Dir(dir))
	if err != nil || len(contents.Damaged) > 0 {
		t.Fatalf("Inspect: %v, with %q damaged", err, contents.Damaged)
	}
	saved := wordsIn(contents.History)
	for _, word := range words {
		if _, ok := slices.BinarySearch(saved, word); !ok {
			t.Fatalf("%s was flushed and then lost", word)
		}
	}
	open := contents.History.Records[contents.Session.Puzzle].Ranked
	if _, err := game.Replay(open, dictionary.Embedded()); err != nil {
		t.Fatalf("the open run does not replay: %v", err)
	}
}

func TestAHundredKillsLoseNoFlushedWord(t *testing.T) {
	dir := t.TempDir()
	random := rand.New(rand.NewPCG(1, 2))
	var flushed []string
	for range 100 {
		player, lines := startPlayer(t, dir, 1_000_000, 0)
		if !lines.Scan() {
			t.Fatalf("the player made no word: %v", player.Wait())
		}
		flushed = append(flushed, lines.Text())
		time.Sleep(time.Duration(random.Int64N(int64(10 * time.Millisecond))))
		if err := player.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		for lines.Scan() {
			flushed = append(flushed, lines.Text())
		}
		if player.Wait() == nil {
			t.Fatal("the player finished before it was killed")
		}
		wantSaved(t, dir, flushed)
	}
	t.Logf("%d words flushed", len(flushed))

	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		name := entry.Name()
		if name != "lock" && name != "incoming.tmp" && !strings.HasSuffix(name, ".sav") && !strings.HasSuffix(name, ".bak") {
			t.Errorf("the kills left %s behind", name)
		}
	}
}

func TestTwoProcessesOnOneFolderLoseNoWord(t *testing.T) {
	const wordsEach = 90
	dir := t.TempDir()
	// They play the same puzzles as the same device, but make different words.
	left, leftLines := startPlayer(t, dir, wordsEach, 0)
	right, rightLines := startPlayer(t, dir, wordsEach, wordsPerPuzzle)
	var flushed []string
	for _, lines := range []*bufio.Scanner{leftLines, rightLines} {
		for lines.Scan() {
			flushed = append(flushed, lines.Text())
		}
	}
	if err := errors.Join(left.Wait(), right.Wait()); err != nil || len(flushed) != 2*wordsEach {
		t.Fatalf("the players made %d words: %v", len(flushed), err)
	}
	wantSaved(t, dir, flushed)
}
