// Package twists chooses the shipped twists, and from the racks that are left those
// of rooms. The same seed, dictionary, frequencies, packs and lists of words always
// give the same choice.
package twists

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"wooords/dictionary"
	"wooords/internal/generate/packs"
	"wooords/internal/seeded"
	"wooords/puzzles"
)

// Seed made the shipped twists.
const Seed = 20261229

// DictionaryVersion is the version that the shipped twists were made from.
const DictionaryVersion = 2

// missCost outweighs any appeal, so that a twist is a word longer or shorter than its place wants only if it must be.
const missCost = 100_000

// A kind says how twists of one kind are made.
type kind struct {
	puzzles.TwistKind
	// propose returns every twist of the kind that a rack can fairly hold.
	propose func(*rack, *taste) []puzzles.Puzzle
	// sizes has the number of goal words that each turn aims for.
	sizes []int
	// inTurn reports whether a twist has the form that is due, so that the kind varies. It may be nil.
	inTurn func(rule puzzles.TwistRule, turn int) bool
}

// A proposal is a twist that a rack could hold.
type proposal struct {
	puzzles.Puzzle
	rack *rack
}

// kinds is in the order in which they take racks. Lists need the best words, and few racks suit a fused magnet.
// None has more than nine words, which take about five minutes to find.
var kinds = []kind{
	{puzzles.List, proposeList, rising(6, 7, 7, 7), nil},
	{puzzles.Ladder, proposeLadders, rising(shortestPar, 5, 4, 4, 4, 4), nil},
	{puzzles.Fused, proposeFused, rising(6, 7, 7, 5, 2), fusedInTurn},
	{puzzles.Stuck, proposeStuck, rising(6, 8, 10, 3), stuckInTurn}, // more would mostly be short words
	{puzzles.TwoKeys, proposeTwoKeys, rising(6, 7, 7, 5, 2), nil},
}

// rising returns sizes that go up by one from the first, each for its number of turns.
func rising(first int, turns ...int) (sizes []int) {
	for i, n := range turns {
		sizes = append(sizes, slices.Repeat([]int{first + i}, n)...)
	}
	return sizes
}

// Generate returns the text of twists.txt.
func Generate(seed uint64, dict *dictionary.Dictionary, frequency packs.Frequency) ([]byte, error) {
	taste, err := newTaste(frequency)
	if err != nil {
		return nil, err
	}
	racks := freeRacks(dict)
	seeded.Shuffle(seed, racks) // breaks ties between equal racks

	chosen := map[puzzles.TwistKind][]puzzles.Puzzle{}
	for _, kind := range kinds {
		if chosen[kind.TwistKind], err = kind.choose(racks, taste); err != nil {
			return nil, err
		}
	}
	var text []byte
	for n := 1; n <= puzzles.TwistCount; n++ {
		id := puzzles.TwistID(n)
		left := chosen[id.TwistKind()]
		text, chosen[id.TwistKind()] = append(text, lineOf(id, left[0])...), left[1:]
	}
	return text, nil
}

// choose returns the kind's share of the twists, from the easiest.
func (k kind) choose(racks []*rack, taste *taste) (chosen []puzzles.Puzzle, err error) {
	var proposals []proposal
	for _, r := range racks {
		if !r.taken && !taste.struck[r.answer] {
			for _, p := range slices.DeleteFunc(k.propose(r, taste), taste.rejects) {
				proposals = append(proposals, proposal{p, r})
			}
		}
	}
	take := func(p proposal) puzzles.Puzzle {
		p.rack.taken = true
		taste.tireOf(p.Puzzle)
		return p.Puzzle
	}
	ids, kept := k.ids(), map[int]puzzles.Puzzle{}
	for turn, id := range ids {
		if line, ok := keptLine(id); ok {
			i := slices.IndexFunc(proposals, func(p proposal) bool { return lineOf(id, p.Puzzle) == line })
			if i < 0 {
				return nil, fmt.Errorf("kept.txt: %s breaks the rules of its kind", id)
			}
			kept[turn] = take(proposals[i])
		}
	}
	reserved := keptRacks()
	proposals = slices.DeleteFunc(proposals, func(p proposal) bool { return reserved[p.Letters.String()] })
	for turn := range ids {
		if _, ok := kept[turn]; ok {
			continue
		}
		best, ok := k.best(proposals, turn, taste)
		if !ok {
			return nil, fmt.Errorf("too few racks: found %d of %d %s twists", turn, len(ids), k.TwistKind)
		}
		chosen = append(chosen, take(best))
	}
	slices.SortStableFunc(chosen, func(a, b puzzles.Puzzle) int {
		return cmp.Or(cmp.Compare(len(a.Goal), len(b.Goal)), cmp.Compare(taste.Difficulty(a.Goal), taste.Difficulty(b.Goal)))
	})
	for _, turn := range slices.Sorted(maps.Keys(kept)) {
		chosen = slices.Insert(chosen, turn, kept[turn])
	}
	return chosen, nil
}

// ids returns those of the kind's twists, in order.
func (k kind) ids() (ids []puzzles.ID) {
	for n := 1; n <= puzzles.TwistCount; n++ {
		if id := puzzles.TwistID(n); id.TwistKind() == k.TwistKind {
			ids = append(ids, id)
		}
	}
	return ids
}

// best returns the proposal that suits a turn most, if any will do.
func (k kind) best(proposals []proposal, turn int, taste *taste) (best proposal, found bool) {
	last, bestScore := len(k.sizes)-1, 0
	for _, p := range proposals {
		size := len(p.Goal)
		miss := max(size-k.sizes[turn], k.sizes[turn]-size)
		isDue := k.inTurn == nil || k.inTurn(p.Twist, turn)
		if p.rack.taken || miss > 1 || size < k.sizes[0] || size > k.sizes[last] || !isDue || taste.isSickOf(p.Puzzle) {
			continue
		}
		if score := taste.appeal(p.Puzzle, 100*turn/last) - missCost*miss; !found || score > bestScore {
			best, bestScore, found = p, score, true
		}
	}
	return best, found
}

func lineOf(id puzzles.ID, p puzzles.Puzzle) string {
	line := fmt.Appendf(nil, "%s %s %s %c %s", id, p.Twist.Kind, p.Letters, cmp.Or(p.Key, '-'), detailOf(p.Twist))
	for _, word := range p.Solution() {
		line = fmt.Appendf(line, " %s", word)
	}
	return string(line) + "\n"
}

func detailOf(t puzzles.TwistRule) string {
	switch {
	case t.Kind == puzzles.Fused:
		return t.Fused.String()
	case t.Kind == puzzles.Stuck && t.AtEnd:
		return "end"
	case t.Kind == puzzles.Stuck:
		return "start"
	case t.Kind == puzzles.TwoKeys:
		return string(rune(t.SecondKey))
	case t.Kind == puzzles.Ladder:
		return t.From.String()
	}
	return "-"
}
