package server

import (
	"sync"

	"wooords/net/server/internal/hub"
)

// lines are the open sockets, which an [http.Server] has let go of and so cannot close.
type lines struct {
	mu      sync.Mutex
	open    map[*line]bool
	closed  bool
	running sync.WaitGroup
}

// run gives a line a goroutine. One that comes after [lines.close] is ended first.
func (ls *lines) run(l *line, converse func()) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if ls.closed {
		l.End(hub.ErrClosed)
		go converse()
		return
	}
	ls.open[l] = true
	ls.running.Go(func() {
		converse()
		ls.mu.Lock()
		defer ls.mu.Unlock()
		delete(ls.open, l)
	})
}

func (ls *lines) count() int {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	return len(ls.open)
}

// close ends every line, and waits until they have closed.
func (ls *lines) close() {
	ls.mu.Lock()
	ls.closed = true
	for l := range ls.open {
		l.End(hub.ErrClosed)
	}
	ls.mu.Unlock()
	ls.running.Wait()
}
