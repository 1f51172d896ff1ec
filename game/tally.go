package game

import (
	"time"

	"wooords/dictionary"
	"wooords/internal/rules/mode"
)

// A tally is what one log comes to. Its apply method is the only code that
// decides whether a move is legal and what it scores.
type tally struct {
	rules rules
	mode  *mode.Mode
	seed  uint64
	rack  rack

	finds      []Find
	hints      int
	multiplier int // that of the last word, or 0 before the first
	lastWord   time.Duration
	lastEvent  time.Duration
	revealed   bool

	racksDealt int
	racksWon   int
	deadline   time.Duration
}

// newTally returns the tally of a log with no moves, given its own version of the dictionary.
func newTally(header Header, dict *dictionary.Dictionary, source *puzzleSource) *tally {
	t := &tally{rules: rulesFor(header.Rules), mode: mode.Of(header.Puzzle), seed: header.Seed}
	if t.mode.Timed() {
		t.deadline = t.mode.Clock.Start
	}
	if t.mode.Dealt() {
		t.deal(dict)
	} else {
		t.rack = newRack(source.puzzleOf(header, dict), dict)
	}
	return t
}

func (t *tally) overAt(clock time.Duration) bool {
	return t.revealed || t.mode.Timed() && clock >= t.deadline
}

// apply makes a move, or changes nothing and says why not.
func (t *tally) apply(event Event) error {
	var err error
	switch {
	case event.At < t.lastEvent:
		err = ErrOutOfOrder
	case t.overAt(event.At):
		err = ErrOver
	case event.Kind == WordEvent:
		err = t.score(event)
	case event.Kind == HintEvent:
		err = t.hint(event.Word)
	case event.Kind == SkipEvent:
		err = t.skip()
	case event.Kind == RevealEvent:
		t.revealed = true
	default:
		err = ErrUnknownMove
	}
	if err == nil {
		t.lastEvent = event.At
	}
	return err
}

func (t *tally) score(event Event) error {
	entry, err := t.rack.judge(event.Word)
	if err != nil {
		return err
	}
	made := madeWord{
		entry: entry, tier: t.rack.tierOf(event.Word, entry.Tier()), uncovered: t.rack.uncovered[event.Word],
		lastMultiplier: t.multiplier, sinceLast: event.At - t.lastWord,
	}
	t.multiplier, t.lastWord = t.rules.multiplier(made), event.At
	t.keep(Find{
		Word:       event.Word,
		Tier:       made.tier,
		FaceValue:  FaceValue(entry),
		Points:     t.rules.points(made, t.multiplier),
		Multiplier: t.multiplier,
		Hinted:     made.uncovered > 0,
		Input:      event.Input,
		Rack:       t.racksDealt,
		starValue:  t.rules.towardsStars(made),
	})
	if t.mode.Dealt() && starsFor(t.rack.foundValue, t.rack.goalValue) >= t.mode.Stars {
		t.deadline += t.mode.Clock.Reward(t.racksWon)
		t.racksWon++
		t.deal(t.rack.dict)
	}
	return nil
}

func (t *tally) keep(find Find) {
	t.finds = append(t.finds, find)
	t.rack.foundValue += find.starValue
	t.rack.found[find.Word] = foundBeforeHints
	if t.hints > 0 {
		t.rack.found[find.Word] = foundAfterHint
	}
}

// hint takes any legal word, not only a goal word: the list on show may be that
// of another device's log.
func (t *tally) hint(word dictionary.Word) error {
	if !t.mode.Hints {
		return ErrWrongMode
	}
	if _, err := t.rack.judge(word); err != nil {
		return err
	}
	if t.rack.uncovered[word] == word.Len() {
		return ErrNothingToHint
	}
	t.rack.uncovered[word]++
	t.hints++
	return nil
}

func (t *tally) skip() error {
	if !t.mode.Dealt() {
		return ErrWrongMode
	}
	t.deadline -= t.mode.Clock.SkipCost
	t.deal(t.rack.dict)
	return nil
}

func (t *tally) deal(dict *dictionary.Dictionary) {
	t.rack = newRack(t.mode.Deal(t.seed, t.racksDealt), dict)
	t.racksDealt++
}
