package game

import (
	"time"

	"wooords/dictionary"
)

// RulesVersion is the version that a new run begins with, and keeps. It rises
// when a log would replay differently.
const RulesVersion = 1

// rules are what one version of them decides. A released version never changes.
type rules interface {
	// multiplier returns what a word's value is multiplied by.
	multiplier(w madeWord) int
	points(w madeWord, multiplier int) int
	// towardsStars returns what a word adds to the value that earns stars.
	towardsStars(w madeWord) int
}

var rulesByVersion = [RulesVersion + 1]rules{1: rules1{}}

// rulesFor returns the rules of a version up to [RulesVersion].
func rulesFor(version int) rules { return rulesByVersion[max(version, 1)] }

// A madeWord is a legal word, and all that its score may depend on.
type madeWord struct {
	entry dictionary.Entry
	// tier is the word's tier on its rack.
	tier      dictionary.Tier
	uncovered int
	// lastMultiplier is that of the word before, or 0 if there was none, and
	// sinceLast the time since.
	lastMultiplier int
	sinceLast      time.Duration
}
