package testserver

import (
	"context"
	"net"
	"strings"
	"sync"
	"sync/atomic"
)

// A Cable carries bytes between devices and a server, and fails as a phone's network does.
// Each failure is of the connections that are open, and later ones work.
type Cable struct {
	URL string

	mu      sync.Mutex
	strands []*strand
}

// A strand is one connection.
type strand struct {
	cut        context.CancelFunc
	mute, deaf atomic.Bool
}

// Cable returns another way to the server, which outlives a restart.
func (s *Server) Cable() *Cable {
	s.t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.check("the cable", err)
	life, target := s.t.Context(), strings.TrimPrefix(s.URL, "http://")
	context.AfterFunc(life, func() { _ = listener.Close() })
	c := &Cable{URL: "http://" + listener.Addr().String()}
	go func() {
		for device, err := listener.Accept(); err == nil; device, err = listener.Accept() {
			go c.carry(life, device, target)
		}
	}()
	return c
}

// Cut closes both ends.
func (c *Cable) Cut() { c.each(func(s *strand) { s.cut() }) }

// Hang loses all that either end sends, and tells neither.
func (c *Cable) Hang() {
	c.each(func(s *strand) {
		s.mute.Store(true)
		s.deaf.Store(true)
	})
}

// Deafen loses only what the server sends.
func (c *Cable) Deafen() { c.each(func(s *strand) { s.deaf.Store(true) }) }

func (c *Cable) each(fail func(*strand)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, s := range c.strands {
		fail(s)
	}
}

func (c *Cable) carry(ctx context.Context, device net.Conn, target string) {
	defer device.Close()
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer server.Close()
	s := new(strand)
	ctx, s.cut = context.WithCancel(ctx)
	c.mu.Lock()
	c.strands = append(c.strands, s)
	c.mu.Unlock()
	go s.pass(server, device, &s.mute)
	go s.pass(device, server, &s.deaf)
	<-ctx.Done()
}

// pass loses the news that one end has closed, along with all else.
func (s *strand) pass(to, from net.Conn, lost *atomic.Bool) {
	buffer := make([]byte, 4096)
	for {
		n, err := from.Read(buffer)
		if !lost.Load() {
			_, _ = to.Write(buffer[:n]) // the other direction finds out
		}
		if err != nil {
			break
		}
	}
	if !lost.Load() {
		s.cut()
	}
}
