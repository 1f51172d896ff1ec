package room

import (
	"hash/fnv"
	"slices"
	"strings"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/rules/mode"
	"wooords/puzzles"
)

// A Rack is a puzzle as a room deals it. It brings its goal words, so that every release counts the same.
type Rack struct {
	Letters dictionary.Word `json:"letters"`
	// Keys has the key, and then any second one.
	Keys  dictionary.Word   `json:"keys"`
	Twist puzzles.TwistKind `json:"twist,omitempty"`
	Fused dictionary.Word   `json:"fused,omitzero"`
	AtEnd bool              `json:"atEnd,omitempty"`
	// Goal is in alphabetical order.
	Goal []dictionary.Word `json:"goal"`
	// Rules and Dictionary are the versions that it is judged by.
	Rules      int `json:"rules"`
	Dictionary int `json:"dictionary"`
}

// RackOf returns a puzzle as a rack to deal now.
func RackOf(p puzzles.Puzzle, dict *dictionary.Dictionary) Rack {
	keys := dictionary.Word(0).Append(p.Key)
	if p.Twist.SecondKey != 0 {
		keys = keys.Append(p.Twist.SecondKey)
	}
	return Rack{
		Letters: p.Letters, Keys: keys, Twist: p.Twist.Kind, Fused: p.Twist.Fused, AtEnd: p.Twist.AtEnd,
		Goal: p.Goal, Rules: game.RulesVersion, Dictionary: dict.Version(),
	}
}

// Puzzle returns the rack as the rules take it.
func (r Rack) Puzzle() puzzles.Puzzle {
	p := puzzles.Puzzle{Letters: r.Letters, Goal: r.Goal, Twist: puzzles.TwistRule{Kind: r.Twist, Fused: r.Fused, AtEnd: r.AtEnd}}
	if r.Keys.Len() > 0 {
		p.Key = r.Keys.At(0)
	}
	if r.Keys.Len() > 1 {
		p.Twist.SecondKey = r.Keys.At(1)
	}
	return p
}

// playable reports whether the magnets of a rack that a server has sent can be laid out, and can spell its goal.
func (r Rack) playable() bool {
	fixed := r.Keys.String() + r.Fused.String() // a twist has these letters on no other magnet
	isLoose := func(letter rune) bool {
		return strings.Count(r.Letters.String(), string(letter)) != strings.Count(fixed, string(letter))
	}
	isMisfit := func(word dictionary.Word) bool { return game.Fits(r.Puzzle(), word) != nil }
	return r.Letters.Len() == dictionary.MaxLength && r.Keys.Len() > 0 && r.Letters.CanSpell(r.Keys) &&
		slices.Contains(Twists, r.Twist) && len(r.Goal) > 0 && slices.IsSorted(r.Goal) && !slices.ContainsFunc(r.Goal, isMisfit) &&
		(r.Twist == puzzles.NoTwist && r.Fused == 0 || !strings.ContainsFunc(fixed, isLoose))
}

// Round returns the rack as one seat is playing it at a time. A team shares one log, and
// each racer has their own. A word that this release lacks is left out.
func (r *Room) Round(seat int, now Time, dict *dictionary.Dictionary) (*game.Round, error) {
	log := game.Log{Header: game.Header{
		Puzzle: mode.RaceID, Seed: r.seed(), Rules: min(r.Rack.Rules, game.RulesVersion), Dictionary: min(r.Rack.Dictionary, dict.Version()),
	}}
	if r.Kind == Team {
		log.Puzzle = mode.TeamID
	}
	dict = dict.AsOf(log.Dictionary)
	for _, hint := range r.Hints { // each came before its word was found, which is all that its place decides
		event := game.Event{Kind: game.HintEvent, Word: hint.Word}
		if hint.Meaning {
			event.Kind = game.MeaningEvent
		}
		if _, known := dict.Lookup(hint.Word); known {
			log.Events = append(log.Events, event)
		}
	}
	var own, taken []dictionary.Word
	for _, find := range r.Finds {
		_, known := dict.Lookup(find.Word)
		switch {
		case known && (r.Kind == Team || find.Seat == seat):
			log.Clock, own = find.At.Sub(r.Starts), append(own, find.Word)
			log.Events = append(log.Events, game.Event{Kind: game.WordEvent, At: log.Clock, Word: find.Word})
		case !slices.Contains(own, find.Word):
			taken = append(taken, find.Word)
		}
	}
	round, err := game.PlayGiven(log, r.Rack.Puzzle(), taken, dict)
	if err == nil {
		round.Advance(now.Sub(r.Starts) - log.Clock)
	}
	return round, err
}

// seed tells this rack's magnets from any other's.
func (r *Room) seed() uint64 {
	hash := fnv.New32a()
	hash.Write([]byte(r.Code))
	return uint64(hash.Sum32())<<32 | uint64(uint32(r.Deal))
}
