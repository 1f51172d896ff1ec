package play

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/save"
	"wooords/internal/session"
	"wooords/internal/words/chain"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

type hints struct {
	// Arg is the length of word that the player wants help with, or 0 until they choose. On a list it is the item, counted from 1.
	menu.ScreenOf[int]
	player   *session.Player
	look     *theme.Look
	scenes   *scene.Stack
	feedback *stage.Feedback
}

type lengthRow struct {
	Length view.Text
	Chosen view.Flag
	Choose view.Action
}

type meaningRow struct{ Meaning view.Text }

// candidates returns the words left of the chosen length, the next to be hinted first.
func (h *hints) candidates() []dictionary.Word {
	if h.player.Round() == nil {
		return nil
	}
	words := h.player.Round().HintOrder()
	if len(words) == 0 {
		return nil
	}
	if items := h.player.Result().Puzzle.Twist.Items; len(items) > 0 {
		if h.Arg > 0 && h.Arg <= len(items) && slices.Contains(words, items[h.Arg-1].Word) {
			return []dictionary.Word{items[h.Arg-1].Word}
		}
		return words[:1]
	}
	length := words[max(0, slices.IndexFunc(words, func(word dictionary.Word) bool { return word.Len() == h.Arg }))].Len()
	return slices.DeleteFunc(words, func(word dictionary.Word) bool { return word.Len() != length })
}

func (h *hints) Model() view.Model {
	var clue, next dictionary.Word
	var paid []dictionary.Word
	uncovered, more, sellsMeanings, candidates := 0, 0, false, h.candidates()
	if round := h.player.Round(); len(candidates) > 0 {
		clue, uncovered = round.Clue()
		next, more = candidates[0], round.WouldUncover(candidates[0])
		paid, sellsMeanings = round.Meanings(), round.HintsMeanings() && !h.player.Mode().Clued
	}
	exhausted, latest, letters := "", "", "a letter"
	switch {
	case next == 0 && h.player.Mode().Stepped:
		exhausted = "You need no hint now."
	case next == 0:
		exhausted = "You have found every word."
	case more == 0:
		exhausted = "That is the whole word. Make it, and you can uncover another."
	case more > 1:
		letters = phrase.Count(more, "letter")
	}
	if len(paid) > 0 {
		latest = phrase.MeaningHint(paid[len(paid)-1])
	}
	result := h.player.Result()
	missed, spoken := result.Missed(), fmt.Sprintf("%d letters, starting %s", clue.Len(), clue.String()[:uncovered])
	model := view.Model{
		"counted": view.Flag(true), "subject": view.Text(""), "about": view.Text(""), "items": view.List[itemRow]{},
		"left":   view.Text(phrase.Count(len(missed), "word")),
		"table":  hintTable(missed),
		"pairs":  pairCounts(missed),
		"riddle": view.Text(phrase.Quoted(h.player.OpenClue())),
		"lengths": view.ListOf(slices.DeleteFunc(byLength(result), func(g lengthGroup) bool { return g.left() == 0 }), func(g lengthGroup) lengthRow {
			return lengthRow{parts.Number(g.length), g.length == next.Len(), func() { h.Arg = g.length }}
		}),
		"has-clue":  view.Flag(uncovered > 0),
		"clue":      parts.MagnetRow(h.look, spoken, result.Puzzle, clue, uncovered),
		"exhausted": view.Text(exhausted),
		"letters":   view.Text(letters),
		"uncover": view.Action(func() {
			if h.player.Settings().HintConfirmed || h.player.Mode().Live && result.Hints > 0 {
				h.uncover(next)
			} else {
				h.scenes.Open(route.ConfirmHint)
			}
		}),
		"confirm": view.Action(func() {
			h.player.Change(func(s *save.Settings) { s.HintConfirmed = !h.player.Mode().Live }) // a room's warning says nothing of the crown
			h.uncover(next)
		}),
		"sells-meanings": view.Flag(sellsMeanings),
		"no-meaning":     view.Flag(h.player.NextMeaning(candidates) == 0),
		"give-meaning":   view.Action(func() { h.giveMeaning(h.player.NextMeaning(candidates)) }),
		"meaning":        view.Text(latest),
		"earlier-meanings": view.ListOf(paid[:max(0, len(paid)-1)], func(word dictionary.Word) meaningRow {
			return meaningRow{view.Text(phrase.MeaningHint(word))}
		}),
	}
	if mode := h.player.Mode(); mode.Clued || mode.Stepped {
		maps.Copy(model, h.uncountedModel(next))
	}
	return model
}

// uncountedModel takes the place of the counts on a list, whose clues say more, and on a ladder, which has many ways.
func (h *hints) uncountedModel(next dictionary.Word) view.Model {
	result := h.player.Result()
	subject, about := "Choose a clue to uncover", ""
	var items view.List[itemRow]
	for i, item := range result.Puzzle.Twist.Items {
		if !result.Has(item.Word) {
			row := newItemRow(result, item, func() { h.Arg = i + 1 })
			row.Chosen = item.Word == next
			items = append(items, row)
		}
	}
	switch {
	case next == 0 && h.player.Mode().Stepped && !result.Complete():
		end := result.Puzzle.Twist.To
		subject, about = "Nearly there", fmt.Sprintf("%s is one step from %s.", phrase.Capitals(end), phrase.Capitals(rungBefore(h.player.Round(), end)))
	case next == 0:
		subject = "Nothing is left to hint"
	case h.player.Mode().Stepped:
		subject = "A step to try"
		about = fmt.Sprintf("It has %d letters, and is one step from %s. Looking is free.", next.Len(), phrase.Capitals(rungBefore(h.player.Round(), next)))
	}
	return view.Model{
		"counted": view.Flag(false), "pairs": view.List[pairRow]{}, "lengths": view.List[lengthRow]{},
		"subject": view.Text(subject), "about": view.Text(about), "items": items,
	}
}

// rungBefore returns the word reached, nearest to the start, from which a hinted one is a step.
func rungBefore(round *game.Round, next dictionary.Word) dictionary.Word {
	result := round.Result()
	best := result.Climb.To(result.Puzzle.Twist.From)
	for _, find := range result.Finds {
		way := result.Climb.To(find.Word)
		if way != nil && chain.OneStep(find.Word, next) && (!chain.OneStep(best[len(best)-1], next) || len(way) < len(best)) {
			best = way
		}
	}
	return best[len(best)-1]
}

func (h *hints) giveMeaning(word dictionary.Word) {
	if h.player.Move(func(r *game.Round) error { return r.HintMeaning(word) }) == nil {
		h.feedback.Cue(stage.Snap)
		h.feedback.Announce(phrase.MeaningHint(word))
	}
}

func (h *hints) uncover(word dictionary.Word) {
	if h.player.Move(func(r *game.Round) error { return r.Uncover(word) }) == nil {
		h.feedback.Cue(stage.Snap)
		h.feedback.Announce(clueText(h.player.Round()))
	}
}

// clueText returns the word being hinted as "W O _ _", or "".
func clueText(round *game.Round) string {
	if round == nil {
		return ""
	}
	word, uncovered := round.Clue()
	shown := strings.ToUpper(word.String()[:uncovered]) + strings.Repeat("_", word.Len()-uncovered)
	return strings.Join(strings.Split(shown, ""), " ")
}
