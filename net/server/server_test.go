package server_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"wooords/net/protocol"
	"wooords/net/server"
)

func TestEveryMistakeIsAnsweredInJSON(t *testing.T) {
	r := openReplica(t, server.Config{})
	for _, path := range []string{"/", "/v1/", "/v1/nothing", "/v1/token/", "/v1/../v1/token", "/v2/token"} {
		wantRefusal(t, path, r.stranger().post(path, "{}"), protocol.ErrNotFound)
	}
	for allowed, answer := range map[string]*httptest.ResponseRecorder{"POST": r.get("/v1/token"), "GET, HEAD": r.stranger().post("/healthz", "")} {
		wantRefusal(t, "a wrong method", answer, protocol.ErrWrongMethod)
		wantEqual(t, "Allow", answer.Header().Get("Allow"), allowed)
	}
	for body, want := range map[string]string{
		`{"board":"iq"`:                "unexpected end",
		`{"board":"iq"} {}`:            "after top-level value",
		`["iq"]`:                       "must be a JSON object",
		`{"board":"iq","limit":"ten"}`: "the field limit",
	} {
		answer := r.stranger().post("/v1/board", body)
		wantRefusal(t, body, answer, protocol.ErrBadRequest)
		if !strings.Contains(answer.Body.String(), want) {
			t.Errorf("%s gave %s, want %q", body, answer.Body, want)
		}
	}
	if answer := r.stranger().post(string(protocol.RouteRegister), `{"secret":"a-_"}`); !strings.Contains(answer.Body.String(), "illegal base64") {
		t.Errorf("URL-safe base64 gave %s", answer.Body)
	}
	wantEqual(t, "a later release's field", r.stranger().post("/v1/board", `{"board":"iq","season":2}`).Code, http.StatusOK)
}

func TestASiteServesWhatIsNotTheServers(t *testing.T) {
	r := openReplica(t, server.Config{Site: http.RedirectHandler("/game", http.StatusFound)})
	for path, want := range map[string]int{"/": http.StatusFound, "/v1/nothing": http.StatusNotFound, "/healthz": http.StatusOK} {
		wantEqual(t, path, r.get(path).Code, want)
	}
}

func TestAPageFromElsewhereMayCall(t *testing.T) {
	r := openReplica(t, server.Config{})
	preflight := httptest.NewRequest(http.MethodOptions, "/v1/sync", nil)
	preflight.Header.Set("Origin", "https://game.example")
	preflight.Header.Set("Access-Control-Request-Method", http.MethodPost)
	preflight.Header.Set("Access-Control-Request-Headers", "authorization,content-type")
	allowed := r.serve(preflight).Header()
	wantEqual(t, "the origins allowed", allowed.Get("Access-Control-Allow-Origin"), "*")
	wantEqual(t, "the headers allowed", allowed.Get("Access-Control-Allow-Headers"), "authorization,content-type")

	page := r.stranger()
	page.header.Set("Origin", "https://game.example")
	refused := page.post("/v1/sync", "").Header()
	wantEqual(t, "who may read a refusal", refused.Get("Access-Control-Allow-Origin"), "*")
	wantEqual(t, "the headers exposed", refused.Get("Access-Control-Expose-Headers"), "Retry-After")
}

func TestTroubleWithTheDatabaseIsLoggedAndNotShown(t *testing.T) {
	var log bytes.Buffer
	r := openReplica(t, server.Config{Logger: slog.New(slog.NewJSONHandler(&log, nil))})
	d := r.newPlayer()
	wantEqual(t, "health", r.get("/healthz").Code, http.StatusOK)
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}

	wantRefusal(t, "health", r.get("/healthz"), protocol.ErrUnavailable)
	log.Reset()
	answer := d.post("/v1/export", "")
	wantRefusal(t, "an export", answer, protocol.ErrUnavailable)
	if strings.Contains(answer.Body.String(), "closed") || !strings.Contains(log.String(), "closed") {
		t.Errorf("the answer is %s, and the log is %s", answer.Body, &log)
	}
}

func TestLogsAndMetricsHoldNothingThatACallerSent(t *testing.T) {
	var log bytes.Buffer
	r := openReplica(t, server.Config{Logger: logAll(&log)})
	d := r.newPlayer()
	honest, forged := d.played(level, 1), d.played(daily, 1)
	forged.Ranked[0].Events[0].Word = "zzzzz"
	d.push(honest, forged)
	must(d, protocol.RouteRename, protocol.Rename{Edit: d.edit(), Name: "Marmalade"})
	recovery := must(d, protocol.RouteRecoveryCode, d.edit())
	d.post("/v1/board", `{"board":"zzzzz"}`)
	d.post("/zzzzz", "")
	gone, leave := context.WithCancel(t.Context())
	leave()
	r.serve(d.request("/v1/export", nil).WithContext(gone))

	metrics := r.get("/metrics").Body.String()
	for _, want := range []string{
		`wooords_requests_total{outcome="ok",route="/v1/sync"} 1`,
		`wooords_requests_total{outcome="bad_request",route="/v1/board"} 1`,
		`wooords_requests_total{outcome="not_found",route="unknown"} 1`,
		`wooords_requests_total{outcome="abandoned",route="/v1/export"} 1`,
		`wooords_request_duration_seconds_count{route="/v1/rename"} 1`,
		`wooords_records_total{verdict="accepted"} 1`,
		`wooords_records_total{verdict="impossible"} 1`,
		`"route":"/v1/board","outcome":"bad_request"`,
	} {
		if !strings.Contains(metrics+log.String(), want) {
			t.Errorf("neither the metrics nor the log has %s", want)
		}
	}
	for _, private := range []string{
		base64.StdEncoding.EncodeToString(d.secret), string(d.secret.Device()), string(d.key), d.token, recovery.Code,
		"Marmalade", "zzzzz", `"` + honest.Ranked[0].Events[0].Word + `"`, "192.0.2.1",
	} {
		if strings.Contains(metrics+log.String(), private) {
			t.Errorf("the metrics or the log has %s", private)
		}
	}
}

func TestShutdownAnswersTheRequestInFlight(t *testing.T) {
	r := openReplica(t, server.Config{})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	watched := &watchedListener{listener, make(chan struct{})}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	served := make(chan error, 1)
	go func() { served <- r.Serve(ctx, watched) }()

	conn, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	answers := bufio.NewReader(conn)
	send := func(text string, want int) {
		t.Helper()
		_, _ = io.WriteString(conn, text) // a failure shows in the answer
		answer, err := http.ReadResponse(answers, nil)
		if err != nil {
			t.Fatal(err)
		}
		defer answer.Body.Close()
		wantEqual(t, "the status", answer.StatusCode, want)
	}

	const body = `{"board":"iq"}`
	send(fmt.Sprintf("POST /v1/board HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(body)), http.StatusContinue)
	stop()
	<-watched.closed
	send(body, http.StatusOK)
	wantEqual(t, "how Serve ended", <-served, nil)
}

type watchedListener struct {
	net.Listener
	closed chan struct{}
}

func (l *watchedListener) Close() error {
	close(l.closed)
	return l.Listener.Close()
}
