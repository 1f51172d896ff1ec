package social

import (
	"errors"
	"math/rand/v2"
	"slices"

	"wooords/dictionary"
	"wooords/internal/rules/mode"
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// challengeMake takes nine letters, and then offers each as the key.
type challengeMake struct {
	field
	player   *session.Player
	scenes   *scene.Stack
	feedback *stage.Feedback
	random   *rand.Rand
}

type keyChoiceRow struct {
	Letter, Count view.Text
	Unusable      view.Flag
	Choose        view.Action
}

func (c *challengeMake) Model() view.Model {
	model := c.fieldModel("Nine letters", letterEntry(func(text string) string { return firstCapitals(text, longestEntry) }))
	letters, _ := dictionary.ParseWord(c.Arg)
	var keys []byte
	if letters.Len() == dictionary.MaxLength {
		keys = slices.Compact([]byte(letters.Sorted().String()))
	}
	model["choices"] = view.ListOf(keys, func(key byte) keyChoiceRow { return c.choice(letters, key) })
	model["too-many"] = view.Flag(tooManyLetters(c.Arg))
	model["submit"] = view.Action(func() {
		if len(keys) == 0 {
			c.feedback.Toast("A challenge needs nine letters")
		}
	})
	model["surprise"] = view.Action(func() {
		c.Arg = capitalsOf(puzzles.JamRack(c.random.Uint64(), 0).Letters.String())
	})
	return model
}

func (c *challengeMake) choice(letters dictionary.Word, key byte) keyChoiceRow {
	id, count := puzzles.ChallengeID(letters, key), "too few"
	puzzle, err := c.player.Find(id)
	if err == nil {
		count = phrase.Count(len(puzzle.Goal), "word")
	} else if errors.Is(err, mode.ErrTodaysDaily) {
		count = "today’s"
	}
	return keyChoiceRow{
		Letter:   view.Text(phrase.Letter(key)),
		Count:    view.Text(count),
		Unusable: err != nil,
		Choose:   func() { c.scenes.Follow(route.ChallengeShare.To(id)) },
	}
}
