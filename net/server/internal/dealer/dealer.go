// Package dealer deals rooms their racks, which no shipped puzzle uses.
// Replicas with the same key deal the same racks, and share no state.
package dealer

import (
	"crypto/hmac"
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/rules/room"
	"wooords/puzzles"
)

// pileCount is how many deals must pass before a room can meet the same letters, though
// its twist changes. Letters are in the same pile for every twist, and the piles take turns.
const pileCount = 12

// piles has the puzzles of one twist, without their goal words.
type piles [pileCount][]puzzles.Puzzle

// A Dealer is safe for concurrent use.
type Dealer struct {
	dict  *dictionary.Dictionary
	key   []byte
	stock map[puzzles.TwistKind]*piles
}

// New returns a dealer whose racks cannot be foretold without the key.
func New(dict *dictionary.Dictionary, key []byte) *Dealer {
	return &Dealer{dict: dict, key: key, stock: stock()}
}

// Deal returns a room's rack for one of [room.Twists] and a deal, counting from 1.
func (d *Dealer) Deal(twist puzzles.TwistKind, code room.Code, deal int) room.Rack {
	mac := hmac.New(sha256.New, d.key)
	mac.Write([]byte("deal " + code))
	random := rand.New(rand.NewChaCha8([sha256.Size]byte(mac.Sum(nil))))

	pile := d.stock[twist][random.Perm(pileCount)[deal%pileCount]]
	p := pile[random.Perm(len(pile))[deal/pileCount%len(pile)]]
	for _, entry := range d.dict.Solve(p.Letters, p.Key) {
		if entry.Tier() == dictionary.Goal && game.Fits(p, entry.Word()) == nil {
			p.Goal = append(p.Goal, entry.Word())
		}
	}
	slices.Sort(p.Goal)
	return room.RackOf(p, d.dict)
}
