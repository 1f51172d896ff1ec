package server_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"wooords/net/protocol"
	"wooords/net/server"
)

const association = "/.well-known/apple-app-site-association"

func (r *replica) wantPage(path string, want ...string) {
	r.t.Helper()
	answer := r.get(path)
	wantEqual(r.t, path, answer.Code, http.StatusOK)
	wantEqual(r.t, "its type", answer.Header().Get("Content-Type"), "text/html; charset=utf-8")
	for _, text := range want {
		if !strings.Contains(answer.Body.String(), text) {
			r.t.Errorf("%s lacks %q:\n%s", path, text, answer.Body)
		}
	}
}

func TestThePagesAnswerWithOrWithoutASite(t *testing.T) {
	for _, site := range []http.Handler{nil, http.NotFoundHandler()} {
		r := openReplica(t, server.Config{Site: site, TeamID: "AB12345678", BundleID: "org.example.words"})
		r.wantPage("/privacy", "After you delete your account", `href="contact"`)
		r.wantPage("/contact?from=game", "has given no way to contact them", `href="privacy"`)
		wantRefusal(t, "a POST", r.stranger().post("/privacy", ""), protocol.ErrWrongMethod)

		answer := r.get(association)
		wantEqual(t, "the association's refusal", errorIn(t, answer), nil)
		var compact bytes.Buffer
		wantEqual(t, "reading it", json.Compact(&compact, answer.Body.Bytes()), nil)
		wantEqual(t, "the association", compact.String(),
			`{"applinks":{"details":[{"appIDs":["AB12345678.org.example.words"],"components":[{"#":"challenge=*"},{"#":"daily=*"},{"#":"room=*"}]}]}}`)
	}
}

func TestARoomsLinkToAServerWithNoSiteSaysWhatToDo(t *testing.T) {
	r := openReplica(t, server.Config{})
	visit := httptest.NewRequest(http.MethodGet, "/", nil)
	visit.Header.Set("Accept", "text/html,application/xhtml+xml,*/*;q=0.8")
	if page := r.serve(visit).Body.String(); !strings.Contains(page, "Join a room") {
		t.Errorf("a browser is shown:\n%s", page)
	}
	visit.Method = http.MethodHead
	wantEqual(t, "a HEAD", r.serve(visit).Code, http.StatusOK)
	wantRefusal(t, "a program", r.get("/"), protocol.ErrNotFound)
}

func TestThereIsNoAssociationWithoutATeam(t *testing.T) {
	wantRefusal(t, association, openReplica(t, server.Config{BundleID: "org.example.words"}).get(association), protocol.ErrNotFound)
}

func TestTheOperatorsTextStaysText(t *testing.T) {
	r := openReplica(t, server.Config{
		PrivacyPolicy: "# <b>Us</b>\nQ & A {{.}}\n<script>alert(1)</script>\n\n- <i>one\n- two",
		Contact:       `https://example.org?a="><b>`,
	})
	r.wantPage("/privacy", ">&lt;b&gt;Us&lt;/b&gt;</h2>", ">Q &amp; A {{.}}<br>&lt;script&gt;alert(1)&lt;/script&gt;</p>", "<li>&lt;i&gt;one</li><li>two</li>")
	r.wantPage("/contact", `href="https://example.org?a=%22%3e%3cb%3e"`, ">https://example.org?a=&#34;&gt;&lt;b&gt;</a>")
	if page := r.get("/privacy").Body.String(); strings.Contains(page, "Game Center") {
		t.Errorf("the server's own policy is still there:\n%s", page)
	}
}
