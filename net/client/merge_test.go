package client_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"wooords/game/profile"
	"wooords/internal/testkit/plays"
	"wooords/net/protocol"
	"wooords/puzzles"
)

func recordsOf(p profile.Profile) (records []protocol.Record) {
	for id := range p.Records {
		records = append(records, protocol.RecordOf(p, id))
	}
	if p.BestJam.Played() {
		records = append(records, protocol.RecordOf(p, puzzles.JamID))
	}
	return records
}

// overWire returns what a device has once it has been sent each profile in turn.
func overWire(t *testing.T, sent ...profile.Profile) (all profile.Profile) {
	t.Helper()
	for _, p := range sent {
		data, err := json.Marshal(protocol.Pull{Records: recordsOf(p)})
		check(t, err)
		var pull protocol.Pull
		check(t, json.Unmarshal(data, &pull))
		for _, record := range pull.Records {
			part, err := record.Profile()
			check(t, err)
			all.Merge(part)
		}
	}
	return all
}

func checksum(p profile.Profile) (sum protocol.Digest) {
	for _, record := range recordsOf(p) {
		sum ^= record.Digest()
	}
	return sum
}

// threeHistories are those of devices that have sometimes heard from each other.
func threeHistories(random *rand.Rand) (a, b, c profile.Profile) {
	var histories [3]profile.Profile
	for range 60 {
		i := random.IntN(3)
		histories[i].Merge(plays.Move(histories[i], string(rune('a'+i)), random))
		if random.IntN(8) == 0 {
			histories[random.IntN(3)].Merge(histories[i].Clone())
		}
	}
	return histories[0], histories[1], histories[2]
}

func TestTheMergeKeepsItsLawsOverTheWire(t *testing.T) {
	for seed := range uint64(50) {
		a, b, c := threeHistories(rand.New(rand.NewPCG(seed, 0)))
		direct := a.Clone()
		direct.Merge(b)
		for law, sides := range map[string][2]profile.Profile{
			"lossless":    {overWire(t, a), a},
			"faithful":    {overWire(t, a, b), direct},
			"idempotent":  {overWire(t, a, b, a, b), direct},
			"commutative": {overWire(t, a, b), overWire(t, b, a)},
			"associative": {overWire(t, overWire(t, a, b), c), overWire(t, a, overWire(t, b, c))},
		} {
			if !sides[0].Equal(sides[1]) || checksum(sides[0]) != checksum(sides[1]) {
				t.Errorf("seed %d: the merge is not %s", seed, law)
			}
		}
		if a.Equal(direct) != (checksum(a) == checksum(direct)) {
			t.Errorf("seed %d: the checksum does not show whether a merge changed anything", seed)
		}
	}
}
