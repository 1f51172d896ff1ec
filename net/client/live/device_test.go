package live

import (
	"encoding/json"
	"hash/crc32"
	"math/rand/v2"
	"testing"

	"wooords/game/profile"
	"wooords/internal/save"
	"wooords/internal/testkit/plays"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/puzzles"
)

const (
	level1 puzzles.ID = "level/1"
	level2 puzzles.ID = "level/2"
)

// A device uses a client as the game does.
type device struct {
	*client.Client
	t       *testing.T
	name    string
	server  string
	random  *rand.Rand
	storage save.Storage
	store   *save.Store
	// seen is the history as the game would know it: loaded, played or arrived.
	seen profile.Profile
}

func (s *server) device(name string) *device { return s.deviceOn(save.Memory(), name) }

func (s *server) deviceOn(storage save.Storage, name string) *device {
	seed := uint64(crc32.ChecksumIEEE([]byte(name)))
	d := &device{t: s.t, name: name, server: s.URL, storage: storage, random: rand.New(rand.NewPCG(seed, 0))}
	d.launch()
	return d
}

// launch forgets all that is not in the storage.
func (d *device) launch() {
	d.store = save.New(d.storage)
	d.store.Load()
	d.store.LoadHistory()
	d.seen = d.store.History().All()
	d.Client = client.New(client.Config{Server: d.server, Store: d.store})
}

// keep saves some play, and tells the client nothing.
func (d *device) keep(played profile.Profile) {
	d.seen.Merge(played)
	d.store.SetSession(save.Session{Open: played})
	if err := d.store.Flush(); err != nil {
		d.t.Error(err)
	}
}

func (d *device) offer(played profile.Profile) {
	d.keep(played)
	d.Offer(played)
}

// play finds one word in each puzzle.
func (d *device) play(ids ...puzzles.ID) {
	for _, id := range ids {
		d.offer(plays.Word(d.seen, id, d.name, d.random))
	}
}

func (d *device) trySync() error {
	_, err := d.Sync(d.t.Context())
	d.seen.Merge(d.store.History().All())
	return err
}

func (d *device) sync() {
	d.t.Helper()
	check(d.t, d.trySync())
}

func (d *device) account() protocol.Account { return d.Status().Account }

func (d *device) linkTo(other *device) {
	d.t.Helper()
	issued, err := other.LinkCode(d.t.Context())
	check(d.t, err)
	check(d.t, d.Join(d.t.Context(), issued.Code))
}

func (d *device) saved() profile.Profile {
	store := save.New(d.storage)
	store.LoadHistory()
	return store.History().All()
}

// onServer returns the profile in a client's export.
func onServer(t *testing.T, c *client.Client) (held profile.Profile) {
	t.Helper()
	data, err := c.Export(t.Context())
	check(t, err)
	var export protocol.Export
	check(t, json.Unmarshal(data, &export))
	for _, record := range export.Records {
		part, err := record.Profile()
		check(t, err)
		held.Merge(part)
	}
	return held
}

func merged(parts ...profile.Profile) (all profile.Profile) {
	for _, part := range parts {
		all.Merge(part)
	}
	return all
}

// wantSettled checks that the server and each device hold exactly one profile, with nothing waiting.
func wantSettled(t *testing.T, want profile.Profile, devices ...*device) {
	t.Helper()
	for _, d := range devices {
		if status := d.Status(); status.Waiting > 0 || status.Refusals != nil || status.RetryIn > 0 {
			t.Errorf("%s has the status %+v", d.name, status)
		}
		for place, got := range map[string]profile.Profile{"game": d.seen, "save": d.saved(), "server": onServer(t, d.Client)} {
			if !got.Equal(want) {
				t.Errorf("%s's %s differs from what was played: it has %d records of %d", d.name, place, len(got.Records), len(want.Records))
			}
		}
	}
}
