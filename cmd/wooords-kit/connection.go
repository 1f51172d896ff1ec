package main

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"wooords/internal/clientkey"
	"wooords/net/protocol"
)

const requestTimeout = 15 * time.Second

var errNotOurs = errors.New("that address does not answer as a Wooords server does")

// A connection makes one request at a time. It does without [http.Transport], whose
// goroutines would take processor time from a server on the same machine.
type connection struct {
	server *url.URL
	key    protocol.ClientKey
	token  string
	secret protocol.Secret // nil until there is a player to sign for

	socket  net.Conn // nil until needed, and after a failure
	reader  *bufio.Reader
	request []byte
	answer  bytes.Buffer
}

func newConnection(server string) (*connection, error) {
	address, err := url.Parse(server)
	return &connection{server: address, key: clientkey.Builtin()}, err
}

func (c *connection) fetchToken() error {
	token, err := askFor(c, protocol.RouteToken, protocol.Empty{})
	c.token = url.PathEscape(token.Token) // whatever was sent, it stays within its header
	return err
}

// register makes a new player, who signs from then on.
func (c *connection) register() error {
	c.secret = make(protocol.Secret, protocol.SecretSize)
	rand.Read(c.secret)
	_, _, err := ask(c, protocol.RouteRegister, protocol.Registration{Secret: c.secret})
	return err
}

// ask returns the answer's JSON, which lasts until the next request, and how long it took.
func ask[Request, Response any](c *connection, route protocol.Route[Request, Response], request Request) ([]byte, time.Duration, error) {
	body, err := json.Marshal(request)
	if err != nil {
		return nil, 0, err
	}
	c.request = fmt.Appendf(c.request[:0], "POST %s%s HTTP/1.1\r\nHost: %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n",
		c.server.EscapedPath(), route, c.server.Host, len(body))
	if c.secret != nil {
		c.request = fmt.Appendf(c.request, "Authorization: %s\r\n", protocol.Sign(c.key, c.token, c.secret, string(route), body).Header())
	}
	c.request = append(append(c.request, "\r\n"...), body...)

	start := time.Now()
	response, err := c.exchange()
	if err != nil || response.Close {
		c.close()
	}
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("status %d from %s: %w", response.StatusCode, route, refusalOf(c.answer.Bytes()))
	}
	return c.answer.Bytes(), time.Since(start), err
}

// refusalOf quotes what a server said, so that it cannot command a terminal.
func refusalOf(answer []byte) error {
	var told protocol.Error
	if json.Unmarshal(answer, &told) != nil || told.Code == "" {
		return fmt.Errorf("%.200q", answer)
	}
	return told.Code.Because(fmt.Sprintf("%.200q", told.Message))
}

// askFor is [ask] for an answer that is wanted whole, and not timed.
func askFor[Request, Response any](c *connection, route protocol.Route[Request, Response], request Request) (response Response, _ error) {
	answer, _, err := ask(c, route, request)
	if err != nil {
		return response, err
	}
	if err := json.Unmarshal(answer, &response); err != nil {
		return response, fmt.Errorf("%w: %w", errNotOurs, err)
	}
	return response, nil
}

// exchange sends c.request and fills c.answer.
func (c *connection) exchange() (*http.Response, error) {
	if c.socket == nil {
		socket, err := c.dial()
		if err != nil {
			return nil, err
		}
		c.socket, c.reader = socket, bufio.NewReaderSize(socket, 16<<10)
	}
	if err := c.socket.SetDeadline(time.Now().Add(requestTimeout)); err != nil {
		return nil, err
	}
	if _, err := c.socket.Write(c.request); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	c.answer.Reset()
	_, err = c.answer.ReadFrom(io.LimitReader(response.Body, protocol.MaxBodySize))
	return response, err
}

func (c *connection) dial() (net.Conn, error) {
	dialer := &net.Dialer{Timeout: requestTimeout}
	address := net.JoinHostPort(c.server.Hostname(), cmp.Or(c.server.Port(), c.server.Scheme))
	if c.server.Scheme == "https" {
		return tls.DialWithDialer(dialer, "tcp", address, nil)
	}
	return dialer.Dial("tcp", address)
}

func (c *connection) close() {
	if c.socket != nil {
		_ = c.socket.Close() // every answer has been read or given up
		c.socket = nil
	}
}
