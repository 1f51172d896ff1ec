package hub_test

import (
	"encoding/json"
	"log/slog"
	"sync"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/internal/rules/room"
	"wooords/net/protocol"
	"wooords/net/server/internal/dealer"
	"wooords/net/server/internal/hub"
	"wooords/net/server/internal/store"
	"wooords/net/server/internal/store/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A clock moves on by a step each time that it is read.
type clock struct {
	mu   sync.Mutex
	next room.Time
	step time.Duration
}

func (c *clock) set(next room.Time, step time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.next, c.step = next, step
}

func (c *clock) now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.next
	c.next = now.Add(c.step)
	return time.UnixMilli(int64(now))
}

// A line keeps the latest news.
type line struct{ latest []byte }

func (l *line) Send(message []byte) { l.latest = message }
func (l *line) End(error)           {}

func TestAWordIsTimedByItsArrivalHoweverLongItWaitsForItsTurn(t *testing.T) {
	ctx, dict, began := t.Context(), dictionary.Embedded(), time.Now()
	c := &clock{next: room.TimeOf(began)}
	s := must(store.Open(ctx, store.Config{Address: storetest.SQLite(t), Dictionary: dict, Now: func() time.Time { return began }}))
	defer s.Close()
	h := hub.New(hub.Config{
		Store: s, Dealer: dealer.New(dict, nil), Dictionary: dict, Now: c.now, Logger: slog.New(slog.DiscardHandler),
		Pace: hub.Pace{Poll: time.Hour, Grace: time.Hour, Renewal: time.Hour}, Announce: func(string) {},
	})
	defer h.Close()
	ann := must(s.Register(ctx, protocol.Registration{Secret: make(protocol.Secret, protocol.SecretSize)}, "Ann"))
	code := must(s.NewRoom(ctx, protocol.RoomOrder{Kind: room.Team}))
	var hers line
	member := must(h.Join(ann, code, &hers))
	r := must(s.Room(ctx, code))

	c.set(r.Ends().Add(-time.Millisecond), time.Second)
	if err := member.Move(room.Move{Kind: room.Make, Deal: r.Deal, Word: r.Rack.Goal[0]}); err != nil {
		t.Fatal(err)
	}
	var news room.News
	if err := json.Unmarshal(hers.latest, &news); err != nil || len(news.Events) != 1 || news.Events[0].Kind != room.Found {
		t.Errorf("the answer is %s, want the word", hers.latest)
	}
}
