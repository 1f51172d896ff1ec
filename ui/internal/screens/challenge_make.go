package screens

import (
	"errors"
	"math/rand/v2"
	"slices"

	"wooords/dictionary"
	player "wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/view"
)

// challengeMake's topic is the letters typed so far. With nine, it offers each as the key.
func challengeMake(m *menu.Menu) view.Model {
	model := entryModel(m, "Nine letters", letterEntry(nineCapitals))
	letters, _ := dictionary.ParseWord(m.Topic)
	var keys []byte
	if letters.Len() == dictionary.MaxLength {
		keys = slices.Compact([]byte(letters.Sorted().String()))
	}
	model["choices"] = view.ListOf(keys, func(key byte) view.Model {
		count, id := "too few", puzzles.ID("")
		if key != 0 {
			id = puzzles.ChallengeID(letters, key)
		}
		puzzle, err := m.Player.Find(id)
		if err == nil {
			count = phrase.Count(len(puzzle.Goal), "word")
		} else if errors.Is(err, player.ErrTodaysDaily) {
			count = "today’s"
		}
		return view.Model{
			"letter":   view.Text(phrase.Letter(key)),
			"count":    view.Text(count),
			"unusable": view.Flag(err != nil),
			"choose":   view.Action(func() { m.Open("challenge-share", player.Code(letters, key)) }),
		}
	})
	model["submit"] = view.Action(func() {
		if len(keys) == 0 {
			m.Toast("A challenge needs nine letters")
		}
	})
	model["surprise"] = view.Action(func() {
		m.Topic = nineCapitals(puzzles.JamRack(rand.Uint64(), 0).Letters.String())
	})
	return model
}

// challengeShare's topic is the code of the challenge just made.
func challengeShare(m *menu.Menu) view.Model {
	id, _ := player.ParseCode(m.Topic)
	return view.Model{
		"code":  codeSlot(m, m.Topic),
		"share": view.Action(func() { share(m, "Beat me at Wooords! Choose Challenge and enter "+m.Topic+challengeLink(m, m.Topic)) }),
		"play": view.Action(func() {
			m.Scenes.CloseFrom("challenge-make")
			Play(m.Stage, id)
		}),
	}
}

// challengeLink returns a line to add to a shared text, or "" with no site to lead to.
func challengeLink(m *menu.Menu, code string) string {
	if m.Site == "" {
		return ""
	}
	return "\n" + m.Site + "#challenge=" + code
}
