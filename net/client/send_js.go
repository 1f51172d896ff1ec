package client

import (
	"context"
	"syscall/js"

	"wooords/internal/browser/jsvalue"
)

// A transport is ignored here, so it needs no methods.
type transport interface{}

// newSender calls fetch itself. Even importing net/http would add TLS, which a
// browser never uses, to the game's download.
func newSender(transport) sender { return fetch }

func fetch(ctx context.Context, address, authorization string, body []byte, limit int64) (reply, error) {
	controller := js.Global().Get("AbortController").New()
	defer controller.Call("abort")
	headers := map[string]any{"Content-Type": "application/json"}
	if authorization != "" {
		headers["Authorization"] = authorization
	}
	response, err := jsvalue.Await(ctx, js.Global().Call("fetch", address, map[string]any{
		"method": "POST", "headers": headers, "body": jsvalue.Array(body), "redirect": "error", "signal": controller.Get("signal"),
	}))
	if err != nil {
		return reply{}, err
	}

	header := func(name string) string {
		if value := response.Get("headers").Call("get", name); !value.IsNull() {
			return value.String()
		}
		return ""
	}
	answer := reply{
		status: response.Get("status").Int(), statusText: response.Get("statusText").String(),
		retryAfter: header("Retry-After"), date: header("Date"),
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
