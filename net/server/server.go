// Package server answers the routes of package protocol: it checks who is
// asking, has each run judged, and keeps the results in a database.
// docs/server.md is the operator's manual.
package server

import (
	"bytes"
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"log/slog"
	"maps"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/rs/cors"

	"wooords/dictionary"
	"wooords/internal/clientkey"
	"wooords/net/protocol"
	"wooords/net/server/internal/broker"
	"wooords/net/server/internal/gamecenter"
	"wooords/net/server/internal/hub"
	"wooords/net/server/internal/judge"
	"wooords/net/server/internal/store"
)

// Config holds a server's settings. Only DB is required.
type Config struct {
	// DB is the path of an SQLite file, made if need be, or a postgres:// URL.
	DB string
	// Broker is the address of a NATS server, by which replicas hear at once of each other's rooms.
	Broker string
	// ClientKeys are those that a game may sign with. The default is this build's own.
	ClientKeys []protocol.ClientKey
	// TrustedProxies are the peers whose X-Forwarded-For header is believed.
	TrustedProxies []netip.Prefix
	// NoRateLimits is for measuring load. The limits on size still hold.
	NoRateLimits bool
	// BundleID is the iOS app's. Without it, Game Center identities are refused.
	BundleID string
	// TeamID is that of the app's developer. With BundleID, it lets links to this server open the app.
	TeamID string
	// Intermediates link Game Center's key to one of the system's roots, should
	// Apple leave the issuer that the server knows.
	Intermediates *x509.CertPool
	// Contact is where players reach the operator: a mailto: or web address.
	Contact string
	// PrivacyPolicy is plain text, which takes the place of the server's own policy.
	PrivacyPolicy string
	// Site serves every path that is not the server's own.
	Site http.Handler
	// Logger gets no secret, name or word. The default discards everything.
	Logger *slog.Logger

	now  func() time.Time // a test's clock
	pace pace             // and its waits
}

// A Server is an [http.Handler] for the whole protocol, /healthz, /metrics, /privacy,
// /contact and Apple's app-site-association file. Several may share one PostgreSQL database.
type Server struct {
	store      *store.Store
	dictionary *dictionary.Dictionary
	edition    protocol.Digest
	gameCenter *gamecenter.Verifier
	keys       map[string]protocol.ClientKey
	tokens     tokens
	proxies    *proxies
	limits     limits
	metrics    *metrics
	log        *slog.Logger
	now        func() time.Time
	pace       pace
	hub        *hub.Hub
	broker     *broker.Broker // or nil
	lines      lines

	api, site http.Handler
	// readable has the paths that are only read, by GET or HEAD.
	readable  map[string]http.HandlerFunc
	unhealthy atomic.Bool
	// largeBodies has a place for each large request that is being worked on.
	largeBodies chan struct{}
}

// Open connects to the database and brings its schema up to date.
func Open(ctx context.Context, config Config) (*Server, error) {
	s := &Server{
		dictionary:  dictionary.Embedded(),
		edition:     judge.Edition(dictionary.Embedded()),
		metrics:     newMetrics(),
		log:         cmp.Or(config.Logger, slog.New(slog.DiscardHandler)),
		now:         config.now,
		pace:        cmp.Or(config.pace, usualPace),
		lines:       lines{open: map[*line]bool{}},
		site:        config.Site,
		largeBodies: make(chan struct{}, maxLargeBodies),
	}
	if s.now == nil {
		s.now = time.Now
	}
	if !config.NoRateLimits {
		s.limits = newLimits(s.now)
	}
	s.gameCenter = gamecenter.New(gamecenter.Config{BundleID: config.BundleID, Intermediates: config.Intermediates, Now: s.now})

	var err error
	if s.proxies, err = newProxies(config.TrustedProxies, s.log); err != nil {
		return nil, err
	}
	if s.readable, err = s.readablePaths(config); err != nil {
		return nil, err
	}
	if s.site == nil {
		if s.site, err = s.withoutSite(); err != nil {
			return nil, err
		}
	}
	if err := broker.Check(config.Broker); config.Broker != "" && err != nil { // before a database is made
		return nil, err
	}
	if s.store, err = store.Open(ctx, store.Config{Address: config.DB, Dictionary: s.dictionary, Now: s.now, Logger: s.log}); err != nil {
		return nil, err
	}
	if err := s.openHub(config.Broker); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	s.tokens.key = s.store.TokenKey()
	s.acceptKeys(config.ClientKeys)
	s.announceGameCenter(config.BundleID)

	// Any page may call: a request is trusted for its signature, never for a cookie.
	s.api = cors.New(cors.Options{
		AllowedMethods: []string{http.MethodPost},
		AllowedHeaders: []string{"Authorization", "Content-Type"},
		ExposedHeaders: []string{"Retry-After"},
		MaxAge:         int((24 * time.Hour).Seconds()),
	}).Handler(s.dispatch(s.endpoints()))
	return s, nil
}

func (s *Server) acceptKeys(keys []protocol.ClientKey) {
	if len(keys) == 0 {
		keys = []protocol.ClientKey{clientkey.Builtin()}
	}
	s.keys = make(map[string]protocol.ClientKey, len(keys))
	for _, key := range keys {
		s.keys[key.ID()] = key
		// A released game may have such a key, so it cannot be refused.
		if len(bytes.Trim(key, `"'`)) < len(key) {
			s.log.Warn("a client key starts or ends with a quote, which counts as part of it", "id", key.ID())
		}
	}
	s.log.Info("accepting client keys", "ids", slices.Sorted(maps.Keys(s.keys)))
	if len(s.keys) == 1 && bytes.Equal(keys[0], clientkey.Development()) {
		s.log.Warn("only the development client key is in use, and it is public")
	}
}

// announceGameCenter promises no sign-in, since Apple's key is unknown until a proof names it.
func (s *Server) announceGameCenter(bundleID string) {
	if bundleID == "" {
		s.log.Info("refusing Game Center sign-ins, as there is no --bundle-id")
		return
	}
	s.log.Info("checking Game Center sign-ins; Apple's key is fetched at the first", "bundleID", bundleID)
}

// Close closes the sockets and the database. Other requests must have finished.
func (s *Server) Close() error {
	s.lines.close()
	s.hub.Close()
	if s.broker != nil {
		s.broker.Close()
	}
	return s.store.Close()
}

// ServeHTTP implements [http.Handler].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	page, readable := s.readable[r.URL.Path]
	switch {
	case readable && r.Method != http.MethodGet && r.Method != http.MethodHead:
		refuse(w, wrongMethod(w, "GET, HEAD"))
	case readable:
		page(w, r)
	case r.URL.Path == protocol.RouteRoomSocket:
		s.serveSocket(w, r)
	case strings.HasPrefix(r.URL.Path, "/v1/"):
		s.api.ServeHTTP(w, r)
	default:
		s.site.ServeHTTP(w, r)
	}
}
