package ghost

import (
	"errors"
	"time"

	"wooords/game"
)

// The reasons why a ghost cannot be read are for the player.
var (
	ErrDamaged = errors.New("it was cut short or changed on the way. Ask for it to be sent again")
	ErrNewer   = errors.New("it needs a newer version of Wooords")
)

// MarshalText writes a row of numbers: the rules, the seed, the final score, the
// number of steps, and each step's seconds and grains since the one before.
// The last step has only its seconds. The zero Ghost is empty.
func (g Ghost) MarshalText() ([]byte, error) {
	if g.IsZero() {
		return nil, nil
	}
	return g.appendTo(nil), nil
}

func (g Ghost) appendTo(text []byte) []byte {
	for _, n := range [...]uint64{uint64(g.rules), g.seed, uint64(g.Score()), uint64(len(g.steps))} {
		text = appendNumber(text, n)
	}
	var before step
	for i, step := range g.steps {
		text = appendNumber(text, uint64((step.at-before.at)/time.Second))
		if i < len(g.steps)-1 {
			text = appendNumber(text, uint64((step.score-before.score)/grain))
		}
		before = step
	}
	return text
}

// UnmarshalText reads what [Ghost.MarshalText] wrote, or fails with [ErrDamaged] or [ErrNewer].
func (g *Ghost) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*g = Ghost{}
		return nil
	}
	r := reader{rest: string(text)}
	read, err := r.ghost()
	switch {
	case err != nil:
		return err
	case r.rest != "":
		return ErrDamaged
	}
	*g = read
	return nil
}

func (r *reader) ghost() (Ghost, error) {
	const anyRules, anySeed = 1 << 16, 1<<64 - 1
	g := Ghost{rules: int(r.number(anyRules))}
	if g.rules > game.RulesVersion {
		return Ghost{}, ErrNewer
	}
	g.seed = r.number(anySeed)
	final, count := int(r.number(maxScore)), int(r.number(maxSteps))
	var before step
	for i := range count {
		next := step{before.at + time.Duration(r.number(uint64(maxTime/time.Second)))*time.Second, final}
		if i < count-1 {
			next.score = before.score + grain*int(r.number(maxScore/grain))
		}
		if next.score <= before.score || next.score > final || next.at > maxTime || i > 0 && next.at == before.at {
			return Ghost{}, ErrDamaged
		}
		g.steps, before = append(g.steps, next), next
	}
	if r.failed || g.IsZero() || g.Score() != final {
		return Ghost{}, ErrDamaged
	}
	return g, nil
}
