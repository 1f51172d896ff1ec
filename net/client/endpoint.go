package client

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"wooords/net/protocol"
)

// An allowance is the most that one request may take.
type allowance struct {
	time   time.Duration
	answer int64 // bytes
}

func allowanceOf(route string) allowance {
	switch route {
	case string(protocol.RouteExport):
		return allowance{2 * time.Minute, 64 << 20}
	case string(protocol.RouteSync):
		return allowance{30 * time.Second, 16 << 20}
	}
	return allowance{10 * time.Second, 1 << 20}
}

// An endpoint is a server's address, and the means of reaching it.
type endpoint struct {
	address, host string
	invalid       error // why there is no address
	send          sender
	dial          dialer
}

func newEndpoint(typed string, through transport) endpoint {
	address, err := parseAddress(typed)
	if err != nil {
		return endpoint{invalid: err}
	}
	return endpoint{address: address.String(), host: address.Hostname(), send: newSender(through), dial: newDialer(through)}
}

// A sender posts JSON, and follows no redirect: that could take the secret to
// another host, or to plain HTTP. It reads at most limit bytes of the answer.
type sender func(ctx context.Context, address, authorization string, body []byte, limit int64) (reply, error)

// A dialer opens a WebSocket, and follows no redirect either. A message of over limit bytes breaks it.
type dialer func(ctx context.Context, address string, limit int64) (socket, error)

// A socket carries text messages. One goroutine may read while another does the rest.
type socket interface {
	read(ctx context.Context) ([]byte, error)
	write(ctx context.Context, message []byte) error
	// finish closes it once all that was written has been delivered, and drop at once.
	finish()
	drop()
}

type reply struct {
	status     int
	statusText string
	// retryAfter and date are those headers, or "".
	retryAfter, date string
	body             []byte
}

// The statuses that a client tells apart.
const statusOK, statusTooLarge, statusTooFast = 200, 413, 429

// A signer returns the credentials for a body on a route.
type signer func(route string, body []byte) protocol.Credentials

// post makes one request, unsigned if sign is nil.
func post[Request, Response any](ctx context.Context, to endpoint, route protocol.Route[Request, Response], request Request, sign signer) (Response, error) {
	var none, response Response
	body, err := json.Marshal(request)
	if err != nil {
		return none, err
	}
	answer, err := to.exchange(ctx, string(route), body, sign)
	switch {
	case err != nil:
		return none, cmp.Or(ctx.Err(), err)
	case json.Unmarshal(answer, &response) != nil:
		return none, errBadAnswer
	}
	return response, nil
}

func (e endpoint) exchange(ctx context.Context, route string, body []byte, sign signer) ([]byte, error) {
	if e.invalid != nil {
		return nil, e.invalid
	}
	if len(body) > protocol.MaxBodySize {
		return nil, protocol.ErrTooLarge.Because("that is more than a server takes")
	}
	allowed := allowanceOf(route)
	ctx, cancel := context.WithTimeout(ctx, allowed.time)
	defer cancel()
	authorization := ""
	if sign != nil {
		authorization = sign(route, body).Header()
	}
	answer, err := e.send(ctx, e.address+route, authorization, body, allowed.answer+1)
	switch {
	case err != nil:
		return nil, unreachable{err}
	case int64(len(answer.body)) > allowed.answer:
		return nil, errBadAnswer
	case answer.status != statusOK:
		return nil, errorOf(answer)
	}
	return answer.body, nil
}
