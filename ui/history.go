package ui

import (
	"strings"

	"wooords/ui/internal/route"
)

// historyReader keeps the player up to date with the history, by jobs.
type historyReader struct {
	// read is set once the stored history has been taken in.
	read bool
	// jobs counts those queued or running.
	jobs int
	// notices about the save wait to be shown together.
	notices []string
}

// readHistory takes in what is stored: all of it at launch, and afterwards what another window has added.
func (g *Game) readHistory() { g.reviewHistory(g.config.Store.LoadHistory) }

// followHistory takes in what a sync has added.
func (g *Game) followHistory(frame) {
	if g.history.jobs == 0 && g.stage.Player.Behind() {
		g.reviewHistory(func() []string { return nil })
	}
}

func (g *Game) reviewHistory(load func() (notices []string)) {
	if g.erasing {
		return
	}
	h, player := &g.history, g.stage.Player
	if player.Erased() {
		g.leaveErased()
		g.stage.Feedback.Toast("All progress was erased in another window")
	}
	review := player.NewReview()
	h.jobs++
	g.disk.Go(func() func() {
		notices := load()
		review.Run()
		return func() {
			h.jobs--
			h.notices = append(h.notices, notices...)
			player.Accept(review)
			g.afterReview()
		}
	})
}

func (g *Game) afterReview() {
	h, scenes := &g.history, g.stage.Scenes
	if !h.read {
		h.read = true
		g.playFromCommandLine()
	}
	if len(h.notices) > 0 {
		scenes.Close(route.Notice.Route)
		scenes.Follow(route.Notice.To(strings.Join(h.notices, "\n")))
		h.notices = nil
	}
	g.followLink()
}
