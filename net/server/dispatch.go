package server

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"wooords/net/protocol"
	"wooords/net/server/internal/store"
)

// A call is a request whose body has arrived.
type call struct {
	route         string
	body          []byte
	authorization string
	origin        netip.Addr
	// caller is set once the signature is checked, for a handler that needs both.
	caller store.Caller
}

// An endpoint answers the calls of one route with JSON.
type endpoint struct {
	route   string
	maxBody int64
	answer  func(context.Context, *call) ([]byte, error)
}

// unknownRoute stands for any other path in logs and metrics, so that a caller
// chooses nothing in them.
const unknownRoute = "unknown"

// dispatch returns the handler that takes each request to its endpoint.
func (s *Server) dispatch(endpoints []endpoint) http.HandlerFunc {
	byPath := make(map[string]endpoint, len(endpoints))
	for _, e := range endpoints {
		byPath[e.route] = e
	}
	return func(w http.ResponseWriter, r *http.Request) {
		began := time.Now()
		e, known := byPath[r.URL.Path]
		if !known {
			e.route = unknownRoute
		}
		answer, err := s.answer(w, r, e)
		if err != nil {
			refuse(w, err)
		} else {
			writeJSON(w, http.StatusOK, answer)
		}
		s.record(r.Context(), e.route, time.Since(began), err)
	}
}

// answer makes the cheapest checks first, and has a body paid for before it is read.
func (s *Server) answer(w http.ResponseWriter, r *http.Request, e endpoint) (answer []byte, err error) {
	c := &call{route: e.route, authorization: r.Header.Get("Authorization"), origin: s.proxies.origin(r)}
	if err := s.limits.chargeAddress(c.origin, greatestLength(r, e.maxBody)); err != nil {
		return nil, err
	}
	if e.route == unknownRoute {
		return nil, protocol.ErrNotFound.Because("there is no such route")
	}
	if r.Method != http.MethodPost {
		return nil, wrongMethod(w, http.MethodPost)
	}
	if c.body, err = readBody(w, r, e.maxBody); err != nil {
		return nil, err
	}

	ctx, cancel := context.WithTimeout(r.Context(), workTimeout)
	defer cancel()
	if len(c.body) > smallBodySize {
		select {
		case s.largeBodies <- struct{}{}:
			defer func() { <-s.largeBodies }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return e.answer(ctx, c)
}

// record logs a refusal's code but not its message, which may quote the request.
// That of a refused sign-in never does, and its cause may be the operator's to mend.
func (s *Server) record(ctx context.Context, route string, took time.Duration, err error) {
	outcome, level, cause := "ok", slog.LevelDebug, slog.Attr{}
	if err != nil {
		switch code := refusalOf(err).Code; {
		case code == protocol.ErrTooFast: // too many to log above debug
			outcome = string(code)
		case code == protocol.ErrBadProof:
			outcome, level, cause = string(code), slog.LevelWarn, slog.String("error", err.Error())
		case code != protocol.ErrUnavailable:
			outcome, level = string(code), slog.LevelInfo
		case ctx.Err() != nil: // the caller left, which is no fault of the server's
			outcome = "abandoned"
		default:
			outcome, level, cause = string(code), slog.LevelError, slog.String("error", err.Error())
		}
	}
	s.metrics.countRequest(route, outcome, took)
	s.log.LogAttrs(ctx, level, "request",
		slog.String("route", route), slog.String("outcome", outcome), slog.Int64("micros", took.Microseconds()), cause)
}
