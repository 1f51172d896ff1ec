package lobby

import (
	"slices"
	"strings"

	"wooords/internal/rules/room"
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/stage"
)

var twistRules = map[puzzles.TwistKind]string{
	puzzles.Fused:   "Two or three letters share one magnet.",
	puzzles.Stuck:   "The key is stuck at the start of every word, or at the end.",
	puzzles.TwoKeys: "Every word needs both keys.",
}

// standings puts the highest score first. Until there are scores, that is the player.
func standings(visit *session.Visit) []int {
	seats := parts.RoomSeats(visit)
	slices.SortStableFunc(seats, func(a, b int) int { return visit.Shown.Score(b) - visit.Shown.Score(a) })
	return seats
}

func headline(visit *session.Visit) string {
	team := visit.Room.Kind == room.Team
	switch phase := visit.Phase(); {
	case phase == room.Gathering && visit.Room.Count(room.Here) < room.MinRacers:
		return "Waiting for a rival"
	case phase == room.Gathering:
		return "Ready to race"
	case phase == room.CountingDown && team:
		return "Dealing the letters"
	case phase == room.CountingDown:
		return "Get ready"
	case phase == room.Playing && team:
		return parts.RoomTally(visit)
	case phase == room.Playing:
		return "The race is on"
	case team && visit.Room.GoalFound() == len(visit.Room.Rack.Goal):
		return "Every word!"
	case team:
		return "The week is up"
	}
	return outcome(visit)
}

// outcome waits for anyone's last words, which could change it.
func outcome(visit *session.Visit) string {
	seats := standings(visit)
	switch best := visit.Room.Score(seats[0]); {
	case !visit.Settled():
		return "Time’s up"
	case best == 0:
		return "Nobody scored"
	case len(seats) > 1 && visit.Room.Score(seats[1]) == best:
		return "A dead heat"
	case seats[0] == visit.Seat:
		return "You win!"
	}
	return stage.SeatName(visit, seats[0]) + " wins"
}

func summary(visit *session.Visit, timeLeft string) string {
	team := visit.Room.Kind == room.Team
	switch phase := visit.Phase(); {
	case phase == room.Gathering:
		return "Two minutes, the same letters. The first to make a word takes its points, and later finders get a fifth. Quick words multiply, up to ×5. The nine-letter word is always ×5."
	case phase == room.Playing && team:
		return "One list for you all, open for " + timeLeft + " more. Drop in when you like."
	case phase == room.Playing:
		return timeLeft + " left. The clock does not stop."
	case team:
		return "Together you found " + parts.RoomTally(visit) + "."
	case visit.Entered != visit.Room.Deal && visit.Room.Score(visit.Seat) == 0:
		return "This race was run without you. You are in the next."
	case visit.Room.Twist != visit.Room.Rack.Twist:
		return "Next: " + parts.RoomTitle(room.Race, visit.Room.Twist)
	}
	return "Between you, " + parts.RoomTally(visit) + "."
}

// onwards names the page's main button, and reports whether it can be used.
func onwards(visit *session.Visit) (verb string, ready bool) {
	team := visit.Room.Kind == room.Team
	switch phase := visit.Phase(); {
	case phase == room.Playing && team:
		return "Play", true
	case phase == room.Playing:
		return "Back to the race", true
	case team:
		return "New rack", true
	case visit.Room.Count(room.Here) < room.MinRacers:
		return "Needs a second player", false
	case phase == room.Finished:
		return "Rematch", true
	}
	return "Start the race", true
}

// noteOn says what there is to say of a seat, besides its name and score.
func noteOn(visit *session.Visit, seat int) string {
	var notes []string
	if seat == visit.Room.Host() {
		notes = append(notes, "host")
	}
	if presence := visit.Room.Seats[seat].Presence; presence != room.Here {
		notes = append(notes, string(presence))
	}
	if visit.Room.Dealt() {
		own := slices.DeleteFunc(slices.Clone(visit.Shown.Finds), func(f room.Find) bool { return f.Seat != seat })
		notes = append(notes, phrase.Count(len(own), "word"))
	}
	return strings.Join(notes, " · ")
}
