package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"
)

const (
	headerTimeout = 10 * time.Second
	// readTimeout lets the largest body through at 140 kbit/s.
	readTimeout = 60 * time.Second
	// workTimeout runs from the end of the body.
	workTimeout  = 15 * time.Second
	writeTimeout = readTimeout + workTimeout + 45*time.Second
	// idleTimeout is longer than a proxy's usual one, so that the proxy closes first.
	idleTimeout     = 150 * time.Second
	shutdownTimeout = 20 * time.Second

	maxHeaderSize = 16 << 10
)

// Serve answers requests until ctx ends. It then closes the listener and every socket, and
// returns once those in flight have been answered or have run out of time.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	web := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderSize,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelError),
	}
	web.RegisterOnShutdown(s.lines.close)
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	s.log.Info("listening", "address", listener.Addr().String())

	select {
	case err := <-failed:
		return errors.Join(err, web.Close())
	case <-ctx.Done():
	}

	s.log.Info("shutting down")
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if err := web.Shutdown(ctx); err != nil {
		return errors.Join(fmt.Errorf("waiting for the last requests: %w", err), web.Close())
	}
	return nil
}
