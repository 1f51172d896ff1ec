package twists

import (
	"cmp"
	"fmt"
	"slices"

	"wooords/dictionary"
	"wooords/internal/generate/packs"
	"wooords/puzzles"
)

// A roomKind says how the racks for one of a room's twists are made.
type roomKind struct {
	propose func(*rack, *taste) []puzzles.Puzzle
	// fewest is the number of goal words that keeps a full room busy. A twist's come more slowly.
	fewest int
}

var roomKinds = []roomKind{{proposePlain, 22}, {proposeFused, 14}, {proposeStuck, 15}, {proposeTwoKeys, 16}}

// A room's rack is best with idealRoomWords goal words, and never has more than mostRoomWords.
const idealRoomWords, mostRoomWords = 36, 60

// Rooms returns the text of rooms.txt: for each rack that no shipped puzzle
// uses, its best key for each twist that suits it.
func Rooms(dict *dictionary.Dictionary, frequency packs.Frequency) ([]byte, error) {
	taste, err := newTaste(frequency)
	if err != nil {
		return nil, err
	}
	inTwists := map[dictionary.Word]bool{}
	for twist := range puzzles.Twists() {
		inTwists[twist.Letters] = true
	}
	dailies := slices.DeleteFunc(slices.Collect(puzzles.All()), func(p puzzles.Puzzle) bool { return p.ID.Mode() != puzzles.Daily })

	var text []byte
	for _, r := range freeRacks(dict) {
		if inTwists[r.answer.Sorted()] || taste.struck[r.answer] {
			continue
		}
		for _, kind := range roomKinds {
			proposals := slices.DeleteFunc(kind.propose(r, taste), func(p puzzles.Puzzle) bool {
				return len(p.Goal) < kind.fewest || !taste.suitsRoom(p) ||
					slices.ContainsFunc(dailies, func(daily puzzles.Puzzle) bool { return spoils(p, daily) })
			})
			if len(proposals) > 0 {
				p := slices.MaxFunc(proposals, func(a, b puzzles.Puzzle) int { return cmp.Compare(taste.roomAppeal(a), taste.roomAppeal(b)) })
				text = fmt.Appendf(text, "%s %s %c %s\n", cmp.Or(p.Twist.Kind.String(), "-"), r.answer, p.Key, detailOf(p.Twist))
			}
		}
	}
	return text, nil
}

func proposePlain(r *rack, _ *taste) (plain []puzzles.Puzzle) {
	for _, key := range r.keys() {
		plain = append(plain, r.under(key, puzzles.TwistRule{}))
	}
	return plain
}

// suitsRoom is kinder than rejects, since among so many words a dull one does no harm.
func (t *taste) suitsRoom(p puzzles.Puzzle) bool {
	isGrim := func(word dictionary.Word) bool { return t.grim[word] }
	return len(p.Goal) <= mostRoomWords && !slices.ContainsFunc(p.Goal, isGrim) && 5*count(p.Goal, packs.IsPadded) <= 2*len(p.Goal)
}

// roomAppeal wants words that come quickly, and few that are one trick repeated.
func (t *taste) roomAppeal(p puzzles.Puzzle) int {
	size := len(p.Goal)
	common := count(p.Goal, func(word dictionary.Word) bool { return t.meritOf(word).rarity <= 3 })
	return 100*(common-count(p.Goal, packs.IsPadded))/size - 2*max(size-idealRoomWords, idealRoomWords-size)
}

// spoils reports whether a rack would give away more than half of a daily's goal
// words, or the stem of its answer, as DIRECTORY would DIRECTION's.
func spoils(p, daily puzzles.Puzzle) bool {
	const stem = 6
	answer, shared := answerOf(p), 0
	for _, word := range daily.Goal {
		if _, found := slices.BinarySearch(p.Goal, word); found {
			shared++
		}
		if word.Len() == dictionary.MaxLength && word.String()[:stem] == answer.String()[:stem] {
			return true
		}
	}
	return 2*shared > len(daily.Goal)
}

func answerOf(p puzzles.Puzzle) dictionary.Word {
	return slices.MaxFunc(p.Goal, func(a, b dictionary.Word) int { return cmp.Compare(a.Len(), b.Len()) })
}
