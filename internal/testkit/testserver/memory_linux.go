package testserver

import (
	"fmt"
	"os"
	"strings"
)

// PeakMegabytes returns the largest that the server's resident set has been.
func (s *Server) PeakMegabytes() float64 {
	s.t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.PID()))
	s.check("the server's status", err)
	var kilobytes float64
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(peak, &kilobytes)
	s.check("the server's peak memory", err)
	return kilobytes * 1024 / 1e6
}
