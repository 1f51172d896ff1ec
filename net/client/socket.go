//go:build !js

package client

import (
	"context"

	"github.com/coder/websocket"
)

func newDialer(through transport) dialer {
	options := &websocket.DialOptions{HTTPClient: withoutRedirects(through)}
	return func(ctx context.Context, address string, limit int64) (socket, error) {
		conn, _, err := websocket.Dial(ctx, address, options)
		if err != nil {
			return nil, err
		}
		conn.SetReadLimit(limit)
		return netSocket{conn}, nil
	}
}

type netSocket struct{ conn *websocket.Conn }

func (s netSocket) read(ctx context.Context) ([]byte, error) {
	_, message, err := s.conn.Read(ctx)
	return message, err
}

func (s netSocket) write(ctx context.Context, message []byte) error {
	return s.conn.Write(ctx, websocket.MessageText, message)
}

func (s netSocket) finish() { _ = s.conn.Close(websocket.StatusNormalClosure, "") }
func (s netSocket) drop()   { _ = s.conn.CloseNow() }
