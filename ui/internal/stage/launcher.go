package stage

import (
	"strings"

	"wooords/internal/rules/challenge"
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
	if l.Player.Loaded() {
		l.enter(l.Player.Begin(id), route.HUD.Route)
	}
}

// Again opens a puzzle for practice, or deals a new game.
func (l *Launcher) Again(id puzzles.ID) {
	if l.Player.Loaded() {
		l.enter(l.Player.Again(id), route.HUD.Route)
	}
}

// Results opens a puzzle at the results of its ranked run.
func (l *Launcher) Results(id puzzles.ID) {
	l.Play(id)
	if l.Scenes.Top() == route.HUD.Route {
		l.Scenes.Open(route.Results.Route)
	}
}

// Teach starts the tutorial.
func (l *Launcher) Teach() { l.enter(l.Player.BeginLesson(), route.Tutorial) }

// Leave closes the puzzle, and all that is above it.
func (l *Launcher) Leave() { l.Scenes.CloseFrom(route.Door) }

// FollowLink leaves whatever is on screen for the challenge in a link.
func (l *Launcher) FollowLink(link string) {
	id, err := challenge.ParseCode(link[strings.LastIndexByte(link, '#')+1:]) // the site's own name can look like a code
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

// enter shows the round that was just opened, under a layer of controls.
func (l *Launcher) enter(err error, layer scene.Route) {
	if err != nil {
		l.Feedback.ToastError(err)
		return
	}
	l.Table.Away = false
	l.Scenes.Open(route.Door)
	l.Scenes.Open(layer)
}
