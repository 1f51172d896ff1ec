// Package broker tells the other replicas, through NATS, that a room has changed.
// That is only a hint, which may be lost: the database is the truth, and replicas also poll it.
package broker

import (
	"context"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/time/rate"

	"wooords/internal/cli"
)

const (
	// subjectPrefix comes before a room's code. The message itself is empty.
	subjectPrefix = "wooords.room."
	// queueLength is several seconds of a busy replica's changes.
	queueLength = 4096

	reconnectWait = 500 * time.Millisecond
	// silence is how long a broker may take to answer a ping or accept a write.
	silence = 5 * time.Second
	// complaintGap is the least time between two warnings.
	complaintGap = time.Minute
)

// errAddress never quotes the address, which may have a password.
var errAddress = cli.Usagef("a broker's address is like nats://HOST:4222 or tls://USER:PASSWORD@HOST:4222, with commas between several and percent escapes in a password")

// A Broker is one replica's connection. It is safe for concurrent use.
type Broker struct {
	conn    *nats.Conn
	changed chan string
	stop    context.CancelFunc
	sending sync.WaitGroup
	hints   atomic.Int64
}

// Open connects to a broker, or keeps trying to. It calls heard, on one
// goroutine, with each code that another replica publishes.
func Open(address string, logger *slog.Logger, heard func(code string)) (*Broker, error) {
	if err := Check(address); err != nil {
		return nil, err
	}
	complaints := rate.Sometimes{Interval: complaintGap}
	complain := func(_ *nats.Conn, err error) {
		if err != nil {
			complaints.Do(func() { logger.Warn("the broker is failing, so rooms that span replicas are slower", "error", err) })
		}
	}
	greet := func(conn *nats.Conn) { logger.Info("connected to the broker", "broker", conn.ConnectedAddr()) }

	conn, err := nats.Connect(address, nats.Name("wooords-server"), nats.NoEcho(),
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(), nats.ReconnectWait(reconnectWait),
		nats.PingInterval(silence), nats.FlusherTimeout(silence),
		nats.ReconnectBufSize(-1), // by the time that it is back, the poll has told the news
		nats.ConnectHandler(greet), nats.ReconnectHandler(greet),
		nats.DisconnectErrHandler(complain), nats.ReconnectErrHandler(complain),
		nats.ErrorHandler(func(conn *nats.Conn, _ *nats.Subscription, err error) { complain(conn, err) }))
	if err != nil {
		return nil, fmt.Errorf("connect to the broker: %w", err)
	}
	ctx, stop := context.WithCancel(context.Background())
	b := &Broker{conn: conn, changed: make(chan string, queueLength), stop: stop}
	_, err = conn.Subscribe(subjectPrefix+"*", func(m *nats.Msg) {
		b.hints.Add(1)
		heard(strings.TrimPrefix(m.Subject, subjectPrefix))
	})
	if err != nil {
		b.Close()
		return nil, fmt.Errorf("listen to the broker: %w", err)
	}
	b.sending.Go(func() { b.send(ctx) })
	return b, nil
}

// Check returns an error if an address could be no broker's.
func Check(address string) error {
	for text := range strings.SplitSeq(address, ",") {
		u, err := url.Parse(strings.TrimSpace(text))
		if err != nil || u.Scheme != "nats" && u.Scheme != "tls" || u.Hostname() == "" || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
			return errAddress
		}
	}
	return nil
}

// Hints returns how many have been heard.
func (b *Broker) Hints() int { return int(b.hints.Load()) }

// Publish says that a room has changed. It never waits, and drops the hint if the broker is behind.
func (b *Broker) Publish(code string) {
	select {
	case b.changed <- code:
	default:
	}
}

// send has its own goroutine, since the client blocks while it dials or a write stalls.
func (b *Broker) send(ctx context.Context) {
	for {
		select {
		case code := <-b.changed:
			_ = b.conn.Publish(subjectPrefix+code, nil) // the handlers have logged why it is down
		case <-ctx.Done():
			return
		}
	}
}

// Close ends the connection. A later Publish does nothing.
func (b *Broker) Close() {
	b.stop()
	b.sending.Wait()
	b.conn.Close()
}
