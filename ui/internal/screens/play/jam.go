package play

import (
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// jam offers a new game, or the rest of one that was left.
type jam struct {
	player   *session.Player
	launcher *stage.Launcher
}

func (j jam) Model() view.Model {
	timeLeft := ""
	if j.player.Header().Puzzle == puzzles.JamID && !j.player.Over() {
		timeLeft = phrase.Clock(j.player.Round().TimeLeft())
	}
	return view.Model{
		"best":      view.Text(parts.BestText(j.player, puzzles.JamID)),
		"time-left": view.Text(timeLeft),
		"carry-on":  view.Action(j.launcher.Resume),
		"start":     parts.Play(j.launcher, puzzles.JamID),
	}
}
