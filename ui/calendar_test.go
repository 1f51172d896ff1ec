package ui

import (
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"wooords/internal/platform"
	"wooords/puzzles"
)

// at returns a game at home, at a time on the clocks of a zone.
func at(t *testing.T, zone, clock string) *rig {
	t.Helper()
	location, err := time.LoadLocation(zone)
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t)
	if r.start, err = time.ParseInLocation("2006-01-02 15:04", clock, location); err != nil {
		t.Fatal(err)
	}
	r.launch("").Choose("Skip")
	return r
}

func TestTheLocalDateChoosesTheDaily(t *testing.T) {
	for _, c := range []struct {
		zone, clock string
		want        puzzles.ID
		next        string
	}{
		{"America/Chicago", "2026-12-25 23:00", "daily/2026-12-25", "1 h 0 min"},
		{"Pacific/Auckland", "2026-12-26 00:30", "daily/2026-12-26", "23 h 30 min"},
		{"America/Chicago", "2027-03-14 00:30", "daily/2027-03-14", "22 h 30 min"}, // the clocks go forward
		{"America/Chicago", "2027-03-15 00:10", "daily/2027-03-15", "23 h 50 min"},
		{"Europe/London", "2027-10-31 00:30", "daily/2027-10-31", "24 h 30 min"}, // and back
		{"America/Santiago", "2027-09-04 23:30", "daily/2027-09-04", "30 min"},   // there is no midnight
		{"Europe/London", "2040-02-29 12:00", "daily/2040-02-29", "12 h 0 min"},
	} {
		r := at(t, c.zone, c.clock)
		r.Choose("Daily calendar")
		r.ExpectText("Next puzzle in " + c.next)
		r.Choose("Today’s puzzle")
		if r.game.stage.Player.Header().Puzzle != c.want {
			t.Errorf("at %s in %s the daily is %s", c.clock, c.zone, r.game.stage.Player.Header().Puzzle)
		}
	}
}

func TestARunAcrossMidnightCreditsTheOldDate(t *testing.T) {
	r := at(t, "America/Chicago", "2026-12-25 23:59")
	r.Choose("Play the daily")
	r.wait(2 * time.Minute)
	r.TypeWords(r.Goal("daily/2026-12-25")[:12]...)
	r.Choose("Pause", "Leave")
	r.ExpectText("Sat 26 Dec. 1-day streak")
	r.Choose("Play the daily")
	r.expectFound()
	r.TypeWords(r.Goal("daily/2026-12-26")[:12]...)
	r.Choose("Pause", "Leave")
	r.ExpectText("2-day streak")
}

func TestTheArchiveStopsAtTheFirstDailyAndAtToday(t *testing.T) {
	r := at(t, "UTC", "2027-01-10 12:00")
	r.Choose("Daily calendar", "Monday 11 January", "Later month")
	r.ExpectText("January 2027")
	r.Choose("Earlier month", "Earlier month", "Tuesday 1 December")
	r.TypeWords(r.Goal("daily/2026-12-01")[:12]...)
	r.Choose("Pause", "Leave")
	r.ExpectText("Start a streak")
}

func TestHomesWeekTellsALateStarFromNoneAndFromOneOfTheStreak(t *testing.T) {
	r := at(t, "UTC", "2026-12-25 12:00")
	r.playDaily("daily/2026-12-23", 14)
	r.playDaily(christmas, 14)
	r.GoHome()
	r.wait(time.Minute)
	pixels := r.paint(r.game.stage.Scenes.Draw)
	gold := func(day string) (count int) {
		label := r.LabelWith(day)
		elements := r.Report().Elements
		e := elements[slices.IndexFunc(elements, func(e platform.Element) bool { return e.Label == label })]
		for y := int(e.Y); y < int(e.Y+e.H); y++ {
			for x := int(e.X); x < int(e.X+e.W); x++ {
				if c := colourAt(pixels, x, y); c.R-c.B > 0.4 {
					count++
				}
			}
		}
		return count
	}
	if none, late, counted := gold("24 December"), gold("23 December"), gold("25 December"); none != 0 || late == 0 || late > counted/2 {
		t.Errorf("gold pixels: %d with no star, %d with a late one, %d with one on the day", none, late, counted)
	}
}

func TestAClockSetBeforeTheFirstDailyIsExplained(t *testing.T) {
	r := at(t, "UTC", "2001-01-01 12:00")
	r.Choose("Play the daily")
	r.Expect("home")
	if !strings.Contains(r.Heard(), "2026-12-01") {
		t.Errorf("heard %q", r.Heard())
	}
}

func TestTheScreensSayWhatAStarWouldDoForTheStreak(t *testing.T) {
	const boxingDay puzzles.ID = "daily/2026-12-26"
	nextDay := func(r *rig) { r.start = r.start.Add(24 * time.Hour); r.relaunch() }
	r := atHome(t)
	r.playDaily(christmas, 1)
	r.ExpectText("a star starts a streak")
	r.expectNoText("Start a streak")
	r.playDaily(christmas, 14)
	r.expectNoText("a star")
	nextDay(r)
	r.playDaily(boxingDay, 1)
	r.expectTexts("1-day streak", "a star keeps your streak")
	r.expectNoText("Next in")

	r.Choose("Leave this puzzle")
	nextDay(r)
	r.ExpectText("Streak at risk")
	r.expectNoText("missed word")
	r.playDaily("daily/2026-12-27", 1)
	r.ExpectText("Streak at risk")
	r.Choose("Leave this puzzle", "Finish yesterday’s: a star saves your streak")
	r.EarnStar(boxingDay)
	r.Choose("Pause", "Leave")
	r.expectTexts("2-day streak", "missed word")
}

func TestNoRescueIsOfferedThatCannotCount(t *testing.T) {
	r := atHome(t)
	r.playDaily("daily/2026-12-24", 1) // from the archive
	r.expectNoText("a star")
	r.playDaily(christmas, 1)
	r.Choose("Show answers", "Show them")
	r.BackTo("home")
	r.expectNoText("Finish yesterday’s")
	r.start = r.start.Add(24 * time.Hour)
	r.relaunch()
	r.expectNoText("Finish yesterday’s")
}
