package progress

import (
	"fmt"
	"strconv"

	"wooords/dictionary"
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

type statistics struct {
	player *session.Player
	look   *theme.Look
}

func (c statistics) Model() view.Model {
	s, n := c.player.Stats(), parts.Number
	figures := view.List[parts.Figure]{
		{Name: "Word IQ", Value: n(s.IQ)}, {Name: "Words", Value: n(s.Words)}, {Name: "Puzzles", Value: n(s.Puzzles)},
		{Name: "Stars", Value: n(s.Stars)}, {Name: "Crowns", Value: n(s.Crowns)}, {Name: "Bonus words", Value: n(s.BonusWords)},
		{Name: "Streak", Value: n(s.Streak)}, {Name: "Best streak", Value: n(s.BestStreak)}, {Name: "Best Jam", Value: n(s.BestJam)},
	}
	bestWord := "None yet"
	if s.BestWord.Points > 0 {
		bestWord = fmt.Sprintf("%s, %s", s.BestWord.Word, phrase.Count(s.BestWord.Points, "point"))
	}
	var lengths, stars, dailies []bar
	for length := dictionary.MinLength; length <= dictionary.MaxLength; length++ {
		lengths = append(lengths, newBar(strconv.Itoa(length), s.ByLength[length]))
	}
	for won, count := range s.ByStars {
		stars = append(stars, newBar(strconv.Itoa(won), count))
	}
	for _, date := range parts.Span(c.player.Today()-6, c.player.Today()) {
		dailies = append(dailies, newBar(date.Time().Format("Mon"), len(c.player.Summary()[puzzles.DailyID(date)].Ranked.Finds)))
	}
	return view.Model{
		"figures":   figures,
		"best-word": view.Text(bestWord),
		"time":      view.Text(phrase.Span(s.Time)),
		"lengths":   chart(c.look, lengths, theme.Blue),
		"stars":     chart(c.look, stars, theme.Gold),
		"dailies":   chart(c.look, dailies, theme.Green),
	}
}
