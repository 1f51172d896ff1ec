package server

import (
	"cmp"
	"time"

	"wooords/net/protocol"
	"wooords/net/server/internal/gamecenter"
	"wooords/net/server/internal/hub"
)

// SetClock puts a test's clock in place of the real one.
func (c *Config) SetClock(now func() time.Time) { c.now = now }

// SetPatience sets how long a socket may take over its first message, and over any other.
func (c *Config) SetPatience(greeting, silence time.Duration) {
	c.pace = cmp.Or(c.pace, usualPace)
	c.pace.greeting, c.pace.silence = greeting, silence
}

// SetHubPace sets how soon rooms notice things.
func (c *Config) SetHubPace(pace hub.Pace) {
	c.pace = cmp.Or(c.pace, usualPace)
	c.pace.hub = pace
}

// TrustGameCenter puts a test's authority in Apple's place.
func (s *Server) TrustGameCenter(config gamecenter.Config) {
	config.Now = s.now
	s.gameCenter = gamecenter.New(config)
}

// Routes returns the path of every endpoint.
func (s *Server) Routes() (routes []string) {
	for _, e := range s.endpoints() {
		routes = append(routes, e.route)
	}
	return routes
}

// SpendBulk has a device pay as if it had moved so many bytes.
func (s *Server) SpendBulk(device protocol.DeviceID, size int) {
	s.limits.deviceBulk.owe(device, size/bulkUnit)
}
