//go:build !js

package client

import (
	"bytes"
	"context"
	"io"
	"net/http"
)

type transport = http.RoundTripper

func withoutRedirects(through transport) *http.Client {
	return &http.Client{
		Transport:     through,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

func newSender(through transport) sender {
	direct := withoutRedirects(through)
	return func(ctx context.Context, address, authorization string, body []byte, limit int64) (reply, error) {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
		if err != nil {
			return reply{}, err
		}
		request.Header.Set("Content-Type", "application/json")
		// This is not sent. It lets net/http try again when an idle connection turns out to be dead.
		request.Header["Idempotency-Key"] = nil
		if authorization != "" {
			request.Header.Set("Authorization", authorization)
		}
		response, err := direct.Do(request)
		if err != nil {
			return reply{}, err
		}
		defer response.Body.Close()
		answer, err := io.ReadAll(io.LimitReader(response.Body, limit))
		return reply{
			status: response.StatusCode, statusText: http.StatusText(response.StatusCode),
			retryAfter: response.Header.Get("Retry-After"), date: response.Header.Get("Date"), body: answer,
		}, err
	}
}
