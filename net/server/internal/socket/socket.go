// Package socket is the server's end of a WebSocket of text messages. Sending
// never waits, so a peer that reads slowly delays nobody: it is dropped.
package socket

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/coder/websocket"
)

const (
	// maxBacklog is how many bytes may wait for a peer: several whole rooms, or some two thousand words.
	maxBacklog   = 256 << 10
	writeTimeout = 20 * time.Second
	// farewellTimeout is how long a peer has to take the last messages and agree to close.
	farewellTimeout = 2 * time.Second
	// bufferSize holds a usual message. Those that net/http hands over are eight times as large.
	bufferSize = 512
)

// The reasons why [Socket.Read] has no message.
var (
	ErrTooLarge = errors.New("the message is too large")
	ErrSilent   = errors.New("the peer has said nothing for too long")
	ErrSlow     = errors.New("the peer does not keep up with its messages")
	ErrGone     = errors.New("the connection has ended")
)

// A Socket has a goroutine only while it has something to write. One
// other may Read, and any may call the rest.
type Socket struct {
	conn *websocket.Conn
	raw  net.Conn
	done chan struct{}

	mu                    sync.Mutex
	queue                 [][]byte
	backlog               int
	writing, ending, slow bool
}

// Accept upgrades a request from any origin, or answers it with an error. The caller must call [Socket.End].
func Accept(w http.ResponseWriter, r *http.Request) (*Socket, error) {
	taker := &hijacker{ResponseWriter: w}
	conn, err := websocket.Accept(taker, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil, err
	}
	return &Socket{conn: conn, raw: taker.raw, done: make(chan struct{})}, nil
}

// A hijacker keeps hold of the connection, whose deadlines cost less than a
// context for each message, and gives it small buffers.
type hijacker struct {
	http.ResponseWriter
	raw net.Conn
}

func (h *hijacker) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	h.raw, buffers, err = http.NewResponseController(h.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers = bufio.NewReadWriter(bufio.NewReaderSize(h.raw, bufferSize), bufio.NewWriterSize(h.raw, bufferSize))
	}
	return h.raw, buffers, err
}

// Read waits some time for a message of at most some size.
func (s *Socket) Read(patience time.Duration, size int) (message []byte, err error) {
	_ = s.raw.SetReadDeadline(time.Now().Add(patience)) // the read fails too
	_, reader, err := s.conn.Reader(context.Background())
	if err == nil {
		message, err = io.ReadAll(io.LimitReader(reader, int64(size)+1))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.slow:
		return nil, ErrSlow
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, ErrSilent
	case err != nil, s.ending:
		return nil, ErrGone
	case len(message) > size:
		return nil, ErrTooLarge
	}
	return message, nil
}

// Send queues a message, which it does not change, so that many sockets can share it.
func (s *Socket) Send(message []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.ending {
		s.enqueue(message)
	}
}

// End closes the socket after what is queued and any last message. Only the first call counts.
func (s *Socket) End(last []byte) (first bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ending {
		return false
	}
	s.ending = true
	time.AfterFunc(farewellTimeout, func() { _ = s.raw.Close() })
	if last != nil {
		s.enqueue(last)
	}
	s.startWriting()
	return true
}

// Wait returns once the socket has closed, soon after [Socket.End].
func (s *Socket) Wait() { <-s.done }

func (s *Socket) enqueue(message []byte) {
	if s.slow || s.backlog > maxBacklog {
		s.slow, s.queue = true, nil
		_ = s.raw.Close() // which wakes the reader and the writer
		return
	}
	s.queue, s.backlog = append(s.queue, message), s.backlog+len(message)
	s.startWriting()
}

func (s *Socket) startWriting() {
	if !s.writing {
		s.writing = true
		go s.write()
	}
}

func (s *Socket) write() {
	messages, ending := s.takeQueue()
	for ; len(messages) > 0; messages, ending = s.takeQueue() {
		_ = s.raw.SetWriteDeadline(time.Now().Add(writeTimeout)) // the write fails too
		for _, message := range messages {
			if err := s.conn.Write(context.Background(), websocket.MessageText, message); err != nil {
				s.fail(err)
				break
			}
		}
		_ = s.raw.SetWriteDeadline(time.Time{}) // or it would fail the library's own pongs and farewell
	}
	if ending {
		_ = s.conn.Close(websocket.StatusNormalClosure, "") // closed, whatever the peer does
		close(s.done)
	}
}

// takeQueue ends the writer's turn if there is nothing left for it to do.
func (s *Socket) takeQueue() (messages [][]byte, ending bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	messages, s.queue, s.backlog = s.queue, nil, 0
	s.writing = len(messages) > 0 || s.ending
	return messages, s.ending
}

func (s *Socket) fail(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.slow = s.slow || errors.Is(err, os.ErrDeadlineExceeded)
	_ = s.raw.Close()
}
