// Package testbroker starts a NATS server for a test, and touches no other. Where it
// is not installed the test is skipped, except in CI.
package testbroker

import (
	"bufio"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Password is that of the broker's one user.
const Password = "swordfish"

// A Broker is a running nats-server.
type Broker struct {
	tb      testing.TB
	port    string
	process *exec.Cmd
}

// Start returns a broker on a free port, which stops with the test.
func Start(tb testing.TB) *Broker {
	tb.Helper()
	b := &Broker{tb: tb, port: "-1"}
	b.Restart()
	tb.Cleanup(b.Kill)
	return b
}

// URL returns the broker's address, with the user and the password.
func (b *Broker) URL() string { return "nats://wooords:" + Password + "@127.0.0.1:" + b.port }

// Kill ends the broker without warning.
func (b *Broker) Kill() {
	_ = b.process.Process.Kill() // it may be dead already
	_ = b.process.Wait()
}

// Restart brings a broker that was killed back on the same port.
func (b *Broker) Restart() {
	b.tb.Helper()
	b.process = exec.Command(program(b.tb), "--addr", "127.0.0.1", "--port", b.port, "--user", "wooords", "--pass", Password)
	log, err := b.process.StderrPipe()
	if err == nil {
		err = b.process.Start()
	}
	if err != nil {
		b.tb.Fatalf("start NATS: %v", err)
	}
	said := ""
	for lines := bufio.NewScanner(log); lines.Scan(); said += lines.Text() + "\n" {
		if _, address, found := strings.Cut(lines.Text(), "Listening for client connections on "); found {
			_, b.port, _ = net.SplitHostPort(address)
			return
		}
	}
	b.tb.Fatalf("NATS ended with %v:\n%s", b.process.Wait(), said)
}

// program looks on the path, and then where Debian puts it, which only root's path has.
func program(tb testing.TB) string {
	tb.Helper()
	for _, name := range []string{"nats-server", "/usr/sbin/nats-server"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "" {
		tb.Skip("nats-server is not installed")
	}
	tb.Fatal("nats-server is not installed")
	return ""
}
