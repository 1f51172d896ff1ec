package screens

import (
	"fmt"
	"strings"

	"wooords/dictionary"
	player "wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/view"
)

// challengeCode's topic is the code typed so far.
func challengeCode(m *menu.Menu) view.Model {
	model := entryModel(m, "Challenge code", letterEntry(tidyCode))
	status := "Type or paste the nine letters of a code."
	id, err := player.ParseCode(m.Topic)
	if err == nil {
		var puzzle puzzles.Puzzle
		if puzzle, err = m.Player.Find(id); err != nil {
			status = phrase.Error(err) + "."
		} else {
			status = fmt.Sprintf("%d words to find, all with the letter %s.", len(puzzle.Goal), phrase.Letter(puzzle.Key))
		}
	}
	model["status"] = view.Text(status)
	model["not-ready"] = view.Flag(err != nil)
	model["submit"] = view.Action(func() {
		if err == nil {
			m.Close()
			Play(m.Stage, id)
		}
	})
	return model
}

// tidyCode picks the code out of a pasted message, and turns an id into a code
// as its key is typed after the slash.
func tidyCode(text string) string {
	if id, err := player.ParseCode(text); err == nil && len(text) > dictionary.MaxLength {
		rack, key, _ := strings.Cut(string(id), "/")
		return nineCapitals(key + strings.Replace(rack, key, "", 1))
	}
	if letters := nineCapitals(text); len(letters) == dictionary.MaxLength && text == letters+"/" {
		return text
	}
	return nineCapitals(text)
}
