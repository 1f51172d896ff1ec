package social

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"wooords/internal/rules/challenge"
	"wooords/internal/rules/ghost"
	"wooords/internal/rules/room"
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
	// badLink is what was wrong with the link pasted last.
	badLink error
}

func (c *challengeCode) Model() view.Model {
	model := c.fieldModel("Challenge code", letterEntry(c.take))
	status := "Type or paste the nine letters of a code."
	id, err := challenge.ParseCode(c.Arg)
	switch {
	case c.Arg == "" && c.badLink != nil:
		status = "That link cannot be played: " + c.badLink.Error() + "."
	case c.Arg == "":
		status = "Type a code, or paste a friend’s link."
	case err != nil && tooManyLetters(c.Arg):
		status = "There is no code in that: " + err.Error() + "."
	case err == nil:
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

// take follows a pasted link that is more than a code, since the field could not show it.
func (c *challengeCode) take(text string) string {
	c.badLink = nil
	typed := len(text) <= len(c.Arg)+utf8.UTFMax
	if typed || !ghost.HasLink(text) && !room.Mentioned(text) {
		return tidyCode(text)
	}
	link, err := ghost.ReadLink(text)
	switch code := challenge.Code(link.Puzzle); {
	case room.Mentioned(text):
		c.launcher.FollowLink(text)
	case err != nil:
		c.badLink = err
	case link.Ghost.IsZero() && code != "":
		return capitalsOf(code)
	default:
		c.launcher.FollowLink(text)
	}
	return ""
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
