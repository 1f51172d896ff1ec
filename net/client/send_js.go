package client

import (
	"context"
	"net/http"
	"syscall/js"

	"wooords/internal/browser/jsvalue"
)

// newSender calls fetch itself. Going through an [http.Client] would add TLS
// and HTTP/2, which a browser never uses, and a sixth to the game's download.
func newSender(http.RoundTripper) sender { return fetch }

func fetch(ctx context.Context, address, authorization string, body []byte, limit int64) (reply, error) {
	controller := js.Global().Get("AbortController").New()
	defer controller.Call("abort")
	headers := map[string]any{"Content-Type": "application/json"}
	if authorization != "" {
		headers["Authorization"] = authorization
	}
	response, err := jsvalue.Await(ctx, js.Global().Call("fetch", address, map[string]any{
		"method": http.MethodPost, "headers": headers, "body": jsvalue.Array(body), "redirect": "error", "signal": controller.Get("signal"),
	}))
	if err != nil {
		return reply{}, err
	}

	answer := reply{status: response.Get("status").Int(), header: http.Header{}}
	for _, name := range []string{"Retry-After", "Date"} {
		if value := response.Get("headers").Call("get", name); !value.IsNull() {
			answer.header.Set(name, value.String())
		}
	}
	if response.Get("body").IsNull() {
		return answer, nil
	}
	for reader := response.Get("body").Call("getReader"); int64(len(answer.body)) < limit; {
		chunk, err := jsvalue.Await(ctx, reader.Call("read"))
		if err != nil || chunk.Get("done").Bool() {
			return answer, err
		}
		answer.body = append(answer.body, jsvalue.Bytes(chunk.Get("value"), int(limit)-len(answer.body))...)
	}
	return answer, nil
}
