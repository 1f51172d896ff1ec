package client

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"wooords/internal/rules/room"
	"wooords/net/protocol"
)

const (
	// connectTime is for a token, a socket and the first news together.
	connectTime = 8 * time.Second
	// longestNews, in bytes, is several times the fullest room.
	longestNews = 1 << 20
)

// errAbandoned ends a try that may be waiting on a network which the device has left.
var errAbandoned = errors.New("the line was checked while it was connecting")

// connect returns a socket that the server has welcomed, and the first news from it.
func (l *RoomLine) connect() (connection socket, first room.News, err error) {
	for range 2 {
		held, refusal := l.client.validPass(l.open)
		if refusal != nil {
			return nil, first, refusal
		}
		connection, first, err = l.connectWith(held)
		if !errors.Is(err, protocol.ErrUnknownDevice) && !errors.Is(err, protocol.ErrDeleted) {
			break
		}
		if err := l.client.renewPass(l.open, held); err != nil {
			return nil, first, err
		}
	}
	return connection, first, err
}

func (l *RoomLine) connectWith(held pass) (connection socket, first room.News, err error) {
	ctx, cancel := l.attempt()
	defer cancel()
	l.token = cmp.Or(l.token, held.token)
	err = l.token.use(ctx, l.client.server, held.secret, func(sign signer) (err error) {
		if connection, err = l.dial(ctx); err != nil {
			return err
		}
		if first, err = greet(ctx, connection, l.code, sign); err != nil {
			connection.drop()
		}
		return err
	})
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return connection, first, err
}

// attempt returns the context of one try at connecting.
func (l *RoomLine) attempt() (context.Context, context.CancelFunc) {
	unchecked, abandon := context.WithCancelCause(l.open)
	ctx, cancel := context.WithTimeoutCause(unchecked, connectTime, errSilent)
	go func() {
		defer abandon(errAbandoned)
		select {
		case <-l.checked:
		case <-ctx.Done():
		}
	}()
	return ctx, cancel
}

// dial asks over HTTP why a socket would not open, since a browser never says.
func (l *RoomLine) dial(ctx context.Context) (socket, error) {
	server := l.client.server
	connection, err := server.dial(ctx, server.address+protocol.RouteRoomSocket, longestNews)
	if err == nil {
		return connection, nil
	}
	switch _, why := post(ctx, server, protocol.RouteShowRoom, protocol.RoomQuery{Code: l.code}, nil); {
	case errors.Is(why, protocol.ErrNotFound):
		return nil, ErrNoRooms
	case why == nil, errors.Is(why, protocol.ErrBadSignature):
		return nil, unreachable{err}
	default:
		return nil, why
	}
}

func greet(ctx context.Context, connection socket, code room.Code, sign signer) (room.News, error) {
	body, _ := json.Marshal(protocol.RoomQuery{Code: code}) // strings always encode
	greeting, _ := json.Marshal(protocol.RoomGreeting{Authorization: sign(protocol.RouteRoomSocket, body).Header(), Body: body})
	_ = connection.write(ctx, greeting) // if the server has closed it, reading finds out why
	first, err := readNews(ctx, connection)
	if err == nil && (first.Room == nil || first.Room.Code != code) {
		return room.News{}, errBadAnswer
	}
	return first, err
}

// readNews returns the next news with its text made plain, or the reason why there is no more.
func readNews(ctx context.Context, connection socket) (room.News, error) {
	data, err := connection.read(ctx)
	if err != nil {
		return room.News{}, unreachable{err}
	}
	var message protocol.RoomMessage
	switch {
	case json.Unmarshal(data, &message) != nil:
		return room.News{}, errBadAnswer
	case message.Error != nil:
		return room.News{}, plainError(*message.Error)
	case message.Now == 0:
		return room.News{}, errBadAnswer
	case message.Refused != nil:
		message.Refused.Reason = room.Refusal(plain(string(message.Refused.Reason)))
	}
	for i := range message.Players {
		player := &message.Players[i]
		player.ID, player.Name = plain(player.ID), plain(player.Name)
	}
	return message.News, nil
}
