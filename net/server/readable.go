package server

import (
	"net/http"
	"strings"

	"wooords/internal/site"
	"wooords/net/protocol"
	"wooords/net/server/internal/pages"
)

// readablePaths returns what the server serves besides the protocol and the site.
// None has a rate limit, lest a busy server be taken for a dead one, or one with no policy.
func (s *Server) readablePaths(config Config) (map[string]http.HandlerFunc, error) {
	privacy, err := pages.Privacy(config.PrivacyPolicy)
	if err != nil {
		return nil, err
	}
	contact, err := pages.Contact(config.Contact)
	if err != nil {
		return nil, err
	}
	return map[string]http.HandlerFunc{
		"/healthz": s.serveHealth,
		"/metrics": s.metrics.handler.ServeHTTP,
		"/privacy": privacy.ServeHTTP,
		"/contact": contact.ServeHTTP,

		"/.well-known/apple-app-site-association": serveAssociation(config.TeamID, config.BundleID),
	}, nil
}

// withoutSite stands in for the site, to which a room's link leads. A browser is
// told what to do instead, and a program is refused as for any unknown path.
func (s *Server) withoutSite() (http.HandlerFunc, error) {
	page, err := pages.NoGame()
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Add("Vary", "Accept")
		reads := r.Method == http.MethodGet || r.Method == http.MethodHead
		if reads && r.URL.Path == "/" && strings.Contains(r.Header.Get("Accept"), "text/html") {
			page.ServeHTTP(w, r)
			return
		}
		s.api.ServeHTTP(w, r)
	}, err
}

func serveAssociation(teamID, bundleID string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if teamID == "" || bundleID == "" {
			refuse(w, protocol.ErrNotFound.Because("this server was not given the app's team id and bundle id"))
			return
		}
		writeJSON(w, http.StatusOK, site.Association(teamID, bundleID))
	}
}
