package main

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/clientkey"
	"wooords/internal/testkit/testserver"
	"wooords/net/protocol"
)

// A referee checks that requests are signed, and that each log beats its player's last.
// It serves the view around, and fails the top.
type referee struct {
	t       *testing.T
	mu      sync.Mutex
	secrets map[protocol.DeviceID]protocol.Secret
	scores  map[protocol.DeviceID]int
}

func (f *referee) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.mu.Unlock()
	var request struct {
		protocol.Registration
		protocol.Push
		protocol.BoardQuery
	}
	body, _ := io.ReadAll(r.Body)
	_ = json.Unmarshal(body, &request)
	credentials, _ := protocol.ParseCredentials(r.Header.Get("Authorization"))
	if request.Secret != nil {
		f.secrets[credentials.Device] = request.Secret
	}
	switch {
	case r.URL.Path == string(protocol.RouteToken):
		_ = json.NewEncoder(w).Encode(protocol.Token{Token: "1-ab"})
	case credentials.Token != "1-ab" || !credentials.Verify(clientkey.Builtin(), f.secrets[credentials.Device], r.URL.Path, body):
		f.t.Errorf("a request to %s is not signed", r.URL.Path)
	case len(request.Records) > 0:
		_ = json.NewEncoder(w).Encode(protocol.Pull{Receipts: []protocol.Receipt{f.judge(credentials.Device, request.Records[0])}})
	case request.View == protocol.ViewAround && request.Board == "level/1/words":
		_ = json.NewEncoder(w).Encode(protocol.Page{Entries: []protocol.Entry{{}}, Mine: &protocol.Place{}})
	case request.View == protocol.ViewTop:
		w.WriteHeader(http.StatusTooManyRequests)
	}
}

func (f *referee) judge(device protocol.DeviceID, record protocol.Record) protocol.Receipt {
	played, _ := record.Profile()
	result, err := game.Replay(played.Records[record.Puzzle].Ranked, dictionary.Embedded())
	if err != nil || result.Score <= f.scores[device] {
		f.t.Errorf("after %d a log scores %d, %v", f.scores[device], result.Score, err)
	}
	f.scores[device] = result.Score
	return protocol.Receipt{Puzzle: record.Puzzle, Digest: record.Digest()}
}

func TestLoadPlaysHonestlyAndCountsErrors(t *testing.T) {
	server := httptest.NewServer(&referee{t: t, secrets: map[protocol.DeviceID]protocol.Secret{}, scores: map[protocol.DeviceID]int{}})
	defer server.Close()
	stdout, stderr, status := runKit("", "load", "--server", server.URL, "--clients", "2", "--duration", "50ms")
	want := regexp.MustCompile(`^phase\trequests\terrors\tper_second\tp50_ms\tp99_ms\n` +
		`submit\t[1-9]\d*\t0(\t[\d.]+){3}\n` +
		`around-me\t[1-9]\d*\t0(\t[\d.]+){3}\n` +
		`top-20\t0\t[1-9]\d*\t0\t0.000\t0.000\n$`)
	if !want.MatchString(stdout) || status != 1 || !strings.Contains(stderr, "of top-20 failed, the first with: status 429") {
		t.Errorf("status %d:\n%s%s", status, stdout, stderr)
	}
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	var all measurement
	for millis := range time.Duration(200) {
		all.latencies = append(all.latencies, (millis+1)*time.Millisecond)
	}
	if p50, p99 := all.millisAt(50), all.millisAt(99); p50 != 100 || p99 != 198 {
		t.Errorf("of 1 to 200 ms, p50 is %v and p99 is %v", p50, p99)
	}
}

func TestLoadRacesInRoomsOfFour(t *testing.T) {
	server := testserver.Start(t)
	stdout, stderr, status := runKit("", "load", "--server", server.URL, "--rooms", "3", "--clients", "2", "--pace", "250ms", "--duration", "3s")
	want := regexp.MustCompile(`^rooms\tplayers\traces\twords\terrors\tlost\tp50_ms\tp99_ms\tworst_ms\n3\t12\t3\t[1-9]\d*\t0\t0(\t[\d.]+){3}\n$`)
	if !want.MatchString(stdout) || status != 0 {
		t.Errorf("status %d:\n%s%s", status, stdout, stderr)
	}
}

func TestAWordIsLostUnlessItReachesEveryOtherRacer(t *testing.T) {
	var timer wordTimer
	timer.sent(madeWord{seat: 0}) // before the clock starts
	timer.start()
	for seat := 1; seat <= 3; seat++ {
		timer.sent(madeWord{seat: seat})
		for range seat {
			timer.arrived(madeWord{seat: seat}, time.Now())
		}
	}
	timer.refused(madeWord{seat: 1}, io.EOF)
	if got := timer.stop(0); got.words != 3 || got.errors != 1 || got.lost != 1 || len(got.latencies) != 6 {
		t.Errorf("got %+v", got)
	}
}
