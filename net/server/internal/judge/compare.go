package judge

import (
	"slices"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/stats"
	"wooords/net/protocol"
	"wooords/puzzles"
)

// lastZone is where each date ends.
var lastZone = time.FixedZone("UTC-12", -12*60*60)

// Awaited reports which of two runs of a puzzle must end before the first one's player
// may see the other's words. A daily whose date has passed everywhere waits only for their own.
func Awaited(id puzzles.ID, yours, theirs game.Result, now time.Time) (awaitsYours, awaitsTheirs bool) {
	passed := mode.Of(id).Dated && id.Date() < puzzles.DateOf(now.In(lastZone))
	return !stats.Finished(yours), !stats.Finished(theirs) && !passed
}

// Compare sorts the words of two runs. Until yours is revealed its entry can
// still rise, so the words that it lacks are only counted.
func Compare(yours, theirs game.Result, dict *dictionary.Dictionary) (c protocol.Comparison) {
	for _, word := range decentWords(yours, dict) {
		if theirs.Has(word) {
			c.Both = append(c.Both, word)
		} else {
			c.Yours = append(c.Yours, word)
		}
	}
	if lacking := slices.DeleteFunc(decentWords(theirs, dict), yours.Has); yours.Revealed {
		c.Theirs = lacking
	} else {
		c.Withheld = len(lacking)
	}
	return c
}

// decentWords goes by today's dictionary, which may hide a word that the run's own did not.
func decentWords(r game.Result, dict *dictionary.Dictionary) (words []dictionary.Word) {
	for _, find := range r.Finds {
		if entry, _ := dict.Lookup(find.Word); entry.Tier() != dictionary.Hidden {
			words = append(words, find.Word)
		}
	}
	slices.Sort(words)
	return words
}
