package play

import (
	"wooords/game"
	"wooords/internal/session"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

// A report tells how the open round is going, in the terms of its mode.
type report interface {
	// progress is the line above the words found.
	progress() string
	verdict() string
	// counts start the line under the score.
	counts() []string
	// showpiece is a word to set in magnets, or the zero slot.
	showpiece(look *theme.Look) view.Slot
	// shareText must give away no word.
	shareText(system *stage.System) string
}

func reportOf(player *session.Player) report {
	if player.Mode().Dealt() {
		return dealtReport{player, player.Result()}
	}
	return rackReport{player.Header(), player.Result(), player.Crowned()}
}

func shareTitle(header game.Header) string { return "Wooords · " + parts.Title(header) }
