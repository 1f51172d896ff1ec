package main

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"wooords/internal/rules/room"
	"wooords/net/protocol"
)

const (
	racersPerRoom = 4
	// mostRooms is about as many as one address has ports for.
	mostRooms = 6000
	// slowestPace keeps a socket from looking idle.
	slowestPace = 20 * time.Second
)

// A raceLoad keeps some rooms racing, and times each word's way to the other racers.
type raceLoad struct {
	server         string
	rooms, clients int
	pace, duration time.Duration

	words  wordTimer
	filled atomic.Bool
	racing sync.WaitGroup
}

// run starts the races once every room is full, and its clock once every rack is dealt.
func (l *raceLoad) run(c *call) error {
	ctx, stop := context.WithCancel(context.Background())
	defer l.racing.Wait()
	defer stop()
	if err := l.fillRooms(ctx); err != nil {
		return err
	}
	l.filled.Store(true)
	for deadline := time.Now().Add(l.pace + room.Countdown + requestTimeout); l.words.races() < l.rooms; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return fmt.Errorf("only %d of %d races began in time", l.words.races(), l.rooms)
		}
	}
	l.words.start()
	time.Sleep(l.duration)
	result := l.words.stop(requestTimeout)

	c.printf("rooms\tplayers\traces\twords\terrors\tlost\tp50_ms\tp99_ms\tworst_ms\n")
	c.printf("%d\t%d\t%d\t%d\t%d\t%d\t%.3f\t%.3f\t%.3f\n", l.rooms, l.rooms*racersPerRoom, result.races, result.words,
		result.errors, result.lost, result.millisAt(50), result.millisAt(99), result.millisAt(100))
	switch {
	case result.first != nil:
		return fmt.Errorf("%d errors, the first: %w", result.errors, result.first)
	case result.lost > 0:
		return fmt.Errorf("%d words did not reach every racer within %v", result.lost, requestTimeout)
	}
	return nil
}

func (l *raceLoad) fillRooms(ctx context.Context) error {
	filling, failed := errgroup.WithContext(ctx)
	for client := range min(l.clients, l.rooms) {
		filling.Go(func() error {
			conn, err := newConnection(l.server)
			if err != nil {
				return err
			}
			defer conn.close()
			err = conn.fetchToken()
			for i := client; i < l.rooms && err == nil && failed.Err() == nil; i += l.clients {
				err = l.fillRoom(ctx, conn)
			}
			return err
		})
	}
	return filling.Wait()
}

// fillRoom seats new players in a new room.
func (l *raceLoad) fillRoom(ctx context.Context, conn *connection) (err error) {
	var made protocol.RoomQuery
	for seat := range racersPerRoom {
		if err := conn.register(); err != nil {
			return err
		}
		if seat == 0 {
			if made, err = askFor(conn, protocol.RouteNewRoom, protocol.RoomOrder{Kind: room.Race}); err != nil {
				return err
			}
		}
		r, err := join(ctx, conn, made, &l.words)
		if err != nil {
			return err
		}
		l.racing.Go(func() { r.race(ctx, l.pace, &l.filled) })
	}
	return nil
}
