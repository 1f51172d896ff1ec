package social

import (
	"fmt"
	"strings"

	"wooords/internal/rules/challenge"
	"wooords/internal/session"
	"wooords/internal/words/list"
	"wooords/puzzles"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

type challengeCode struct {
	field
	player   *session.Player
	launcher *stage.Launcher
}

func (c *challengeCode) Model() view.Model {
	model := c.fieldModel("Challenge code", letterEntry(tidyCode))
	status := "Type or paste the nine letters of a code."
	id, err := challenge.ParseCode(c.Arg)
	if err != nil && tooManyLetters(c.Arg) {
		status = "There is no code in that: " + err.Error() + "."
	}
	if err == nil {
		var puzzle puzzles.Puzzle
		if puzzle, err = c.player.Find(id); err != nil {
			status = phrase.Error(err) + "."
		} else {
			status = fmt.Sprintf("%d words to find, all with the letter %s.", len(puzzle.Goal), phrase.Letter(puzzle.Key))
		}
	}
	model["status"] = view.Text(status)
	model["not-ready"] = view.Flag(err != nil)
	model["submit"] = view.Action(func() {
		if err == nil {
			c.Close()
			c.launcher.Play(id)
		}
	})
	return model
}

// tidyCode picks the code out of a pasted message, and turns an id into a code as its
// key is typed after the slash. It drops no letter, which would make another puzzle's code.
func tidyCode(text string) string {
	text = strings.ToUpper(list.FoldAccents(text))
	if id, err := challenge.ParseCode(text); err == nil && tooManyLetters(text) {
		return capitalsOf(challenge.Code(id))
	}
	return oneLine(longestEntry)(text)
}
