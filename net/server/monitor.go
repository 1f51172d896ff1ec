package server

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"wooords/net/protocol"
)

const healthTimeout = 2 * time.Second

// serveHealth logs only a change, since anyone may ask as often as they like.
func (s *Server) serveHealth(w http.ResponseWriter, r *http.Request) {
	// A caller who leaves must not pass for trouble with the database.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), healthTimeout)
	defer cancel()
	if err := s.store.Ping(ctx); err != nil {
		if !s.unhealthy.Swap(true) {
			s.log.ErrorContext(ctx, "the database is failing", "error", err)
		}
		refuse(w, errUnavailable)
		return
	}
	if s.unhealthy.Swap(false) {
		s.log.InfoContext(ctx, "the database works again")
	}
	writeJSON(w, http.StatusOK, []byte(`{"status":"ok"}`))
}

// metrics takes every label's values from a fixed set.
type metrics struct {
	requests   *prometheus.CounterVec
	durations  *prometheus.HistogramVec
	records    *prometheus.CounterVec
	moves      prometheus.Histogram
	socketEnds *prometheus.CounterVec
	with       promauto.Factory
	handler    http.Handler
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	return &metrics{
		requests: with.NewCounterVec(prometheus.CounterOpts{
			Name: "wooords_requests_total",
			Help: "Requests, by route and by outcome: ok, abandoned or an error's code.",
		}, []string{"route", "outcome"}),
		durations: with.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "wooords_request_duration_seconds",
			Help:    "Time from the end of a request's headers to its answer.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 16),
		}, []string{"route"}),
		records: with.NewCounterVec(prometheus.CounterOpts{
			Name: "wooords_records_total",
			Help: "Records judged, by verdict: accepted or the cause of a refusal.",
		}, []string{"verdict"}),
		moves: with.NewHistogram(prometheus.HistogramOpts{
			Name:    "wooords_move_duration_seconds",
			Help:    "Time from a move's arrival until it is stored and its news is queued.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 16),
		}),
		socketEnds: with.NewCounterVec(prometheus.CounterOpts{
			Name: "wooords_sockets_closed_total",
			Help: "Sockets closed, by cause: gone, silent, slow or an error's code.",
		}, []string{"cause"}),
		with:    with,
		handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}),
	}
}

// gauge adds a number that is asked for at each scrape.
func (m *metrics) gauge(name, help string, count func() int) {
	m.with.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(count()) })
}

func (m *metrics) countRequest(route, outcome string, took time.Duration) {
	m.requests.WithLabelValues(route, outcome).Inc()
	m.durations.WithLabelValues(route).Observe(took.Seconds())
}

func (m *metrics) countRecord(refusal *protocol.Refusal) {
	verdict := "accepted"
	if refusal != nil {
		verdict = string(refusal.Cause)
	}
	m.records.WithLabelValues(verdict).Inc()
}
