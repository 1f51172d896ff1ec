package client

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"wooords/internal/rules/room"
	"wooords/net/protocol"
)

const (
	// pingInterval keeps a quiet connection open through the server and any proxy.
	pingInterval = 20 * time.Second
	// answerTime is how long a move may go with no news at all before the connection counts as dead.
	answerTime = 4 * time.Second
	// doubtTime is how soon to ping if news has come since a move, but not its answer.
	doubtTime = time.Second
	// notableDrift is how far the two clocks must part for the time alone to be news.
	notableDrift = time.Second
)

var errSilent = unreachable{errors.New("the server has stopped answering")}

// A conversation is one connection of a line, from its first news.
type conversation struct {
	line   *RoomLine
	socket socket
	seat   int

	// owed counts the moves that have had no answer.
	owed int
	// deadline is nil unless there has been no news since a move.
	deadline <-chan time.Time
	ping     *time.Timer
	// idle is set while the last thing sent was a ping that the caller did not ask for.
	idle bool
	// ahead is how far the server's clock was ahead in the last news passed on.
	ahead time.Duration
}

type reading struct {
	news room.News
	err  error
}

// converse passes moves and news until the connection fails, or is no longer wanted.
func (l *RoomLine) converse(ctx context.Context, connection socket, first room.News) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer connection.drop()
	forget(l.redialled)
	l.setConnected(true)
	defer l.setConnected(false)

	c := conversation{line: l, socket: connection, ping: time.NewTimer(pingInterval)}
	readings := keepReading(ctx, connection)
	c.receive(first)
	for {
		select {
		case read := <-readings:
			if errors.Is(read.err, protocol.ErrDeleted) {
				return nil // the next greeting is refused too, and has the client take note
			}
			if read.err != nil {
				return read.err
			}
			c.receive(read.news)
		case <-l.queued:
			c.send(ctx, l.takeUnsent()...)
		case <-l.checked:
			c.send(ctx, room.Move{Kind: room.Ping})
		case <-c.ping.C:
			c.owed = 0
			c.send(ctx, room.Move{Kind: room.Ping})
			c.idle = true
		case <-c.deadline:
			return errSilent
		case <-l.redialled:
			c.finish(ctx)
			return nil
		case <-l.open.Done():
			c.finish(ctx)
			return nil
		}
	}
}

func keepReading(ctx context.Context, connection socket) <-chan reading {
	readings := make(chan reading)
	go func() {
		for read := (reading{}); read.err == nil; {
			read.news, read.err = readNews(ctx, connection)
			select {
			case readings <- read:
			case <-ctx.Done():
				return
			}
		}
	}()
	return readings
}

func (c *conversation) send(ctx context.Context, moves ...room.Move) {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	for _, move := range moves {
		if c.deadline == nil {
			c.deadline = time.After(answerTime)
		}
		c.owed, c.idle = c.owed+1, false
		c.ping.Reset(pingInterval)
		message, _ := json.Marshal(move) // every move encodes
		_ = c.socket.write(ctx, message) // reading fails too, and may first bring the reason
	}
}

func (c *conversation) finish(ctx context.Context) {
	c.send(ctx, c.line.takeUnsent()...)
	c.socket.finish()
}

func (c *conversation) receive(news room.News) {
	if news.Room != nil {
		c.seat = news.Seat
	}
	c.deadline = nil
	if c.owed > 0 {
		c.owed = max(0, c.owed-answersIn(news, c.seat))
		c.planPing()
	}
	ahead := news.Now.Sub(room.TimeOf(time.Now()))
	isDull := c.idle && tellsOnlyTime(news) && (ahead-c.ahead).Abs() < notableDrift
	if !isDull && c.line.open.Err() == nil {
		c.ahead = ahead
		c.line.hear(news)
	}
}

func (c *conversation) planPing() {
	if c.owed > 0 {
		c.ping.Reset(doubtTime)
	} else {
		c.ping.Reset(pingInterval)
	}
}

// answersIn counts the moves of a seat that news plainly answers. Missing one costs only a ping.
func answersIn(news room.News, seat int) (answers int) {
	if news.Refused != nil || tellsOnlyTime(news) {
		answers++
	}
	for _, event := range news.Events {
		if event.Seat == seat && event.Kind != room.Dealt {
			answers++
		}
	}
	return answers
}

func tellsOnlyTime(news room.News) bool {
	return news.Room == nil && news.Players == nil && news.Events == nil && news.Refused == nil
}
