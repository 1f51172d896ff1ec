package stage

import (
	"cmp"
	"time"

	"wooords/dictionary"
	"wooords/internal/jobs"
	"wooords/internal/platform"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/stats"
	"wooords/internal/save"
	"wooords/internal/session"
	"wooords/puzzles"
)

const (
	// remindedDays is how long a player who has stopped opening the game goes on being reminded.
	remindedDays = 14
	// dailiesBeforeOffer is how many show that the player has a habit to keep.
	dailiesBeforeOffer = 3
	usualHour          = 18
)

// A Reminder keeps the system's notifications in step with the settings and the dailies.
type Reminder struct {
	Host       platform.Host
	Player     *session.Player
	Feedback   *Feedback
	Dictionary func() *dictionary.Dictionary
	// Lane is its own, since the system's question waits for the player.
	Lane *jobs.Lane
	// FirstLaunch is today's date during a first launch. That rules out the offer, however many
	// dailies a linked device brings, but only for the day: iOS may not end the launch for weeks.
	FirstLaunch puzzles.Date

	revision  int
	scheduled reminderPlan
}

// A reminderPlan is all that the notifications depend on.
type reminderPlan struct {
	on, hideClue bool
	first        puzzles.Date
	hour         int
}

// Possible reports whether this system has notifications.
func (r *Reminder) Possible() bool { return r.Host.Reminders() != nil }

// ShouldOffer reports whether it is time to ask the player if they want one.
func (r *Reminder) ShouldOffer() bool {
	if !r.Possible() || r.FirstLaunch == r.Player.Today() || r.Player.Settings().ReminderOffered {
		return false
	}
	dailies := 0
	for id, standing := range r.Player.Summary() {
		if mode.Of(id).Dated && stats.Begun(standing.Ranked) {
			dailies++
		}
	}
	return dailies >= dailiesBeforeOffer
}

// Turn takes the player's choice. The reminder comes on only once the system allows it.
func (r *Reminder) Turn(on bool) {
	r.Player.Change(func(s *save.Settings) { s.Reminder, s.ReminderOffered = false, true })
	if on && r.Possible() {
		r.ask(r.Host.Reminders().Allow)
	}
}

// Check turns the reminder off if the system has stopped allowing it.
func (r *Reminder) Check() {
	if r.Player.Settings().Reminder && r.Possible() {
		r.ask(r.Host.Reminders().Allowed)
	}
}

func (r *Reminder) ask(permission func() bool) {
	before := r.Player.Settings().Reminder
	r.Lane.Go(func() func() {
		allowed := permission()
		return func() {
			if r.Player.Settings().Reminder == before { // or else the player has chosen since
				r.Player.Change(func(s *save.Settings) { s.Reminder = allowed })
			}
			if !allowed {
				r.Feedback.Toast("The reminder is off. Allow notifications for Wooords in the system’s settings")
			} else if !before {
				r.Feedback.Toast("The reminder is set for " + r.HourText())
			}
		}
	})
}

// Update schedules the notifications afresh if anything that they depend on has changed.
func (r *Reminder) Update() {
	p := r.Player
	if !p.Loaded() || p.Revision() == r.revision || !r.Possible() {
		return
	}
	r.revision = p.Revision()
	settings, today := p.Settings(), p.Today()
	plan := reminderPlan{settings.Reminder, settings.HideClue, today, r.hour()}
	if standing := p.Summary()[puzzles.DailyID(today)]; standing.Stars > 0 || standing.Ranked.Revealed || r.Host.Now().Hour() >= plan.hour {
		plan.first++
	}
	if plan != r.scheduled {
		r.scheduled = plan
		r.Host.Reminders().Schedule(plan.reminders(r.Dictionary()))
	}
}

func (p reminderPlan) reminders(dict *dictionary.Dictionary) (reminders []platform.Reminder) {
	for date := p.first; p.on && date < p.first+remindedDays; date++ {
		puzzle, err := puzzles.Find(puzzles.DailyID(date), dict)
		if err != nil {
			continue
		}
		body := "Nine new magnets are on the door."
		if _, clue := session.Clue(puzzle); !p.hideClue {
			body = "The nine-letter word: " + clue
		}
		reminders = append(reminders, platform.Reminder{Date: date, Hour: p.hour, Title: date.Time().Weekday().String() + "’s puzzle", Body: body})
	}
	return reminders
}

func (r *Reminder) hour() int { return cmp.Or(r.Player.Settings().ReminderHour, usualHour) % 24 }

// HourText returns the reminder's hour as "6 pm".
func (r *Reminder) HourText() string {
	return time.Time{}.Add(time.Duration(r.hour()) * time.Hour).Format("3 pm")
}

// Shift moves the reminder by some hours, round the clock.
func (r *Reminder) Shift(hours int) {
	r.Player.Change(func(s *save.Settings) { s.ReminderHour = (r.hour()+hours+23)%24 + 1 })
}
