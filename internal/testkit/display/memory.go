package display

import (
	"fmt"
	"os"
	"testing"
)

// ResidentMB returns a process's resident memory, which includes whatever a
// software renderer holds for it. Only Linux tells.
func ResidentMB(t testing.TB, pid int) float64 {
	t.Helper()
	var size, pages int
	line, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err == nil {
		_, err = fmt.Sscan(string(line), &size, &pages)
	}
	if err != nil {
		t.Skip(err)
	}
	return float64(pages*os.Getpagesize()) / (1 << 20)
}
