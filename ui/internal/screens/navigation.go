package screens

import (
	"strings"

	player "wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/board"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// Home is the view at the bottom of the stack.
const Home = "home"

// Play opens a puzzle, or says why it cannot. It needs the history, to find
// the run that the player left.
func Play(s *stage.Stage, id puzzles.ID) {
	if s.Player.Loaded() {
		enter(s, s.Player.Begin(id), "hud")
	}
}

// FollowLink leaves whatever is on screen for the challenge in a link, or says why it cannot.
func FollowLink(s *stage.Stage, link string) {
	id, err := player.ParseCode(link[strings.LastIndexByte(link, '#')+1:]) // the site's own name can look like a code
	if err == nil {
		_, err = s.Player.Find(id)
	}
	if err != nil {
		s.Toast("That link cannot be played: " + err.Error())
		return
	}
	s.Scenes.Open(Home)
	Play(s, id)
}

// Teach starts the tutorial.
func Teach(s *stage.Stage) {
	enter(s, s.Player.Practise(player.Lesson), "tutorial")
}

// enter shows the round that was just opened, under a layer of controls.
func enter(s *stage.Stage, err error, layer string) {
	if err != nil {
		s.Toast(phrase.Error(err))
		return
	}
	s.Away = false
	s.Scenes.Open(board.Name)
	s.Scenes.Open(layer)
}

func play(m *menu.Menu, id puzzles.ID) view.Action {
	return func() { Play(m.Stage, id) }
}

func puzzleTitle(p *player.Player) string {
	if header := p.Header(); header.Practice {
		return phrase.Puzzle(header.Puzzle) + " · practice"
	}
	return phrase.Puzzle(p.Header().Puzzle)
}

// share hands text to the system, and says so if that means the clipboard.
func share(m *menu.Menu, text string) {
	host := m.Host
	m.Errands.Go(func() func() {
		copied, err := host.Share(text)
		return func() {
			if err != nil {
				m.Toast(phrase.Error(err))
			} else if copied {
				m.Toast("Copied, ready to paste")
			}
		}
	})
}
