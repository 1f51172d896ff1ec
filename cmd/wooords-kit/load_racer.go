package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"wooords/dictionary"
	"wooords/internal/rules/room"
	"wooords/net/protocol"
)

// lastCall is how long before the end of a race a racer stops, since a word that is too late says nothing of the server.
const lastCall = time.Second

// A racer plays races honestly over one socket, and asks for a rematch when each ends.
type racer struct {
	socket *websocket.Conn
	words  *wordTimer

	mu       sync.Mutex
	follower room.Follower
	// deal is that of the latest rack. The racer has heard so many of its finds, and has yet to make unplayed.
	deal, heard int
	unplayed    []dictionary.Word
}

// join takes a seat for the connection's player.
func join(ctx context.Context, conn *connection, query protocol.RoomQuery, words *wordTimer) (*racer, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, conn.server.String()+protocol.RouteRoomSocket, nil)
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(protocol.MaxBodySize)
	r := &racer{socket: socket, words: words}
	body, _ := json.Marshal(query) // a string always encodes
	signed := protocol.Sign(conn.key, conn.token, conn.secret, protocol.RouteRoomSocket, body)
	if err = wsjson.Write(ctx, socket, protocol.RoomGreeting{Authorization: signed.Header(), Body: body}); err == nil {
		err = r.hear(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, socket.CloseNow())
	}
	return r, nil
}

// race goes on until ctx ends or the socket fails. It never reconnects, so that a failure shows.
func (r *racer) race(ctx context.Context, pace time.Duration, mayStart *atomic.Bool) {
	ctx, stop := context.WithCancel(ctx)
	var playing sync.WaitGroup
	playing.Go(func() {
		defer func() { _ = r.socket.CloseNow() }()
		for wait := rand.N(pace); ; wait = pace {
			select {
			case <-time.After(wait):
				_ = wsjson.Write(ctx, r.socket, r.nextMove(mayStart.Load())) // reading fails too
			case <-ctx.Done():
				return
			}
		}
	})
	var err error
	for err == nil {
		err = r.hear(context.Background()) // a context that can end would cost time in every read
	}
	r.words.failed(err)
	stop()
	playing.Wait()
}

func (r *racer) nextMove(mayStart bool) room.Move {
	r.mu.Lock()
	defer r.mu.Unlock()
	state, now := &r.follower.Room, r.follower.Now(time.Now())
	switch phase := state.Phase(now); {
	case phase == room.Gathering && mayStart, phase == room.Finished && now.Sub(state.Ends()) > lastCall:
		return room.Move{Kind: room.Start, Deal: state.Deal}
	case phase != room.Playing || state.Ends().Sub(now) < lastCall || len(r.unplayed) == 0:
		return room.Move{Kind: room.Ping}
	}
	word := r.unplayed[0]
	r.unplayed = r.unplayed[1:]
	r.words.sent(madeWord{state.Code, state.Deal, r.follower.Seat, word})
	return room.Move{Kind: room.Make, Deal: state.Deal, Word: word}
}

// hear takes in one message.
func (r *racer) hear(ctx context.Context) error {
	var message protocol.RoomMessage
	if err := wsjson.Read(ctx, r.socket, &message); err != nil {
		return err
	}
	if message.Error != nil {
		return fmt.Errorf("the server closed a socket: %q", message.Error.Message)
	}
	now := time.Now()
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, err := r.follower.Hear(message.News, now); err != nil {
		return err
	}
	state, seat := &r.follower.Room, r.follower.Seat
	if refused := message.Refused; refused != nil {
		err := fmt.Errorf("the move %q was refused: %q", refused.Move.Kind, string(refused.Reason))
		r.words.refused(madeWord{state.Code, refused.Move.Deal, seat, refused.Move.Word}, err)
	}
	if state.Deal != r.deal && state.Dealt() {
		r.deal, r.heard, r.unplayed = state.Deal, 0, wordsOf(state.Rack)
		if seat == 0 {
			r.words.dealt()
		}
	}
	for ; r.heard < len(state.Finds); r.heard++ {
		if find := state.Finds[r.heard]; find.Seat != seat {
			r.words.arrived(madeWord{state.Code, state.Deal, find.Seat, find.Word}, now)
		}
	}
	return nil
}

// wordsOf returns a plain rack's goal and bonus words, in any order.
func wordsOf(rack room.Rack) (words []dictionary.Word) {
	dict := heldDictionary()
	for _, entry := range dict.AsOf(min(rack.Dictionary, dict.Version())).Solve(rack.Letters, rack.Keys.At(0)) {
		if entry.Tier() != dictionary.Hidden {
			words = append(words, entry.Word())
		}
	}
	rand.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words
}
