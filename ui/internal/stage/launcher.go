package stage

import (
	"strings"

	"wooords/internal/rules/challenge"
	"wooords/internal/rules/ghost"
	"wooords/internal/rules/room"
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
)

// A Launcher takes the player into a puzzle, or says why it cannot.
type Launcher struct {
	Player   *session.Player
	Scenes   *scene.Stack
	Table    *Table
	Feedback *Feedback
}

// Play opens a puzzle. It needs the history, to find the run that the player left.
func (l *Launcher) Play(id puzzles.ID) {
	switch {
	case id.Room() != "":
		l.visit(room.Code(id.Room()))
	case l.Player.Loaded():
		l.enter(l.Player.Begin(id), route.HUD.Route)
	}
}

// visit opens a room's page. [Rooms] goes on to the door if there is a rack to play.
func (l *Launcher) visit(code room.Code) {
	if l.Scenes.IsOpen(route.Room) && l.Player.Visit().Room.Code == code {
		return
	}
	l.Leave()
	l.Scenes.CloseFrom(route.Room)
	l.Player.VisitRoom(code)
	l.Player.NoteEntered(0)
	l.Scenes.Open(route.Room)
}

// Again opens a puzzle for practice, or deals a new game.
func (l *Launcher) Again(id puzzles.ID) {
	if l.Player.Loaded() {
		l.enter(l.Player.Again(id), route.HUD.Route)
	}
}

// Race opens a puzzle against the ghost of a friend's run.
func (l *Launcher) Race(id puzzles.ID, name string, g ghost.Ghost) {
	l.Play(id)
}

// Results opens a puzzle at the results of its ranked run.
func (l *Launcher) Results(id puzzles.ID) {
	l.Play(id)
	if l.Scenes.Top() == route.HUD.Route {
		l.Scenes.Open(route.Results.Route)
	}
}

// Answers shows the answers to a puzzle's ranked run, once the player has agreed to end it.
func (l *Launcher) Answers(id puzzles.ID) {
	switch err := l.Player.Begin(id); {
	case err != nil:
		l.Feedback.ToastError(err)
	case l.Player.Over():
		l.Scenes.Open(route.Answers.Route)
	default:
		l.Scenes.Open(route.ConfirmReveal)
	}
}

// Teach starts the tutorial.
func (l *Launcher) Teach() { l.enter(l.Player.BeginLesson(), route.Tutorial) }

// Leave closes the puzzle, and all that is above it.
func (l *Launcher) Leave() { l.Scenes.CloseFrom(route.Door) }

// dailyLink starts the fragment of a link to a daily. The date follows.
const dailyLink = "daily="

// linkedPuzzle reads the fragment alone, since the site's own name can look like a code.
func linkedPuzzle(link string) (puzzles.ID, error) {
	fragment := link[strings.LastIndexByte(link, '#')+1:]
	if date, ok := strings.CutPrefix(strings.ToLower(fragment), dailyLink); ok {
		return puzzles.ParseID("daily/" + date)
	}
	return challenge.ParseCode(fragment)
}

// FollowLink leaves whatever is on screen for the puzzle in a link. One that leads only to the game changes nothing.
func (l *Launcher) FollowLink(link string) {
	if strings.Contains(link, "://") && !strings.Contains(link, "#") {
		return
	}
	if room.Mentioned(link) {
		l.followToRoom(link)
		return
	}
	id, err := linkedPuzzle(link)
	if err == nil {
		_, err = l.Player.Find(id)
	}
	if err != nil {
		l.Feedback.Toast("That link cannot be played: " + err.Error())
		return
	}
	l.Scenes.Open(route.Home)
	l.Play(id)
}

func (l *Launcher) followToRoom(link string) {
	code, err := room.ParseCode(link)
	switch {
	case err != nil:
		l.Feedback.Toast("That link seems to be cut short: " + err.Error())
	case !l.Scenes.IsOpen(route.Room) || l.Player.Visit().Room.Code != code:
		l.Scenes.Open(route.Home)
		l.visit(code)
	}
}

// enter shows the round that was just opened, under a layer of controls.
func (l *Launcher) enter(err error, layer scene.Route) {
	if err != nil {
		l.Feedback.ToastError(err)
		return
	}
	if !l.Player.Mode().Live {
		l.Scenes.CloseFrom(route.Room)
	}
	l.Table.Away = false
	l.Scenes.Open(route.Door)
	l.Scenes.Open(layer)
}
