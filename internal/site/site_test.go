package site_test

import (
	"bytes"
	"compress/gzip"
	"image"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	sitebuild "wooords/internal/generate/site"
	"wooords/internal/site"
)

var game = bytes.Repeat([]byte("\x00asm"), 1000)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve builds a small site, and returns its handler, its folder and the game's path.
func serve(t *testing.T) (handler http.Handler, dir, gamePath string) {
	files, err := sitebuild.Assemble(sitebuild.Sources{Game: game, Icon: image.NewGray(image.Rect(0, 0, 1, 1))})
	check(t, err)
	check(t, files.AddGzip())
	check(t, files.AddBrotli(1))
	dir = t.TempDir()
	check(t, files.Write(dir))
	handler, err = site.Handler(dir)
	check(t, err)
	for name := range files {
		if path.Base(name) == "game.wasm" {
			gamePath = "/" + name
		}
	}
	return handler, dir, gamePath
}

func get(handler http.Handler, target, header, value string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodGet, target, nil), httptest.NewRecorder()
	request.Header.Set(header, value)
	handler.ServeHTTP(answer, request)
	return answer
}

func TestTheGameComesAsSmallAsTheBrowserTakesIt(t *testing.T) {
	handler, _, gamePath := serve(t)
	for accepted, want := range map[string]string{
		"gzip, deflate, br, zstd": "br",
		"gzip, deflate":           "gzip",
		"br;q=0, gzip":            "gzip",
		"deflate":                 "",
		"":                        "",
	} {
		answer := get(handler, gamePath, "Accept-Encoding", accepted)
		header, body := answer.Header(), io.Reader(answer.Body)
		switch encoding := header.Get("Content-Encoding"); {
		case encoding != want:
			t.Fatalf("for %q the encoding is %q, want %q", accepted, encoding, want)
		case encoding == "br":
			body = brotli.NewReader(body)
		case encoding == "gzip":
			var err error
			body, err = gzip.NewReader(body)
			check(t, err)
		}
		if got, err := io.ReadAll(body); err != nil || !bytes.Equal(got, game) {
			t.Errorf("for %q the game is %d other bytes, %v", accepted, len(got), err)
		}
		if header.Get("Content-Type") != "application/wasm" || header.Get("Vary") != "Accept-Encoding" ||
			!strings.Contains(header.Get("Cache-Control"), "immutable") {
			t.Errorf("for %q the headers are %v", accepted, header)
		}
	}
}

func TestFixedNamesAreCheckedOnEveryUse(t *testing.T) {
	handler, dir, _ := serve(t)
	for target, file := range map[string]string{"/": site.Page, "/sw.js": site.Worker, "/manifest.webmanifest": site.Manifest} {
		first := get(handler, target, "Accept", "*/*")
		if first.Code != http.StatusOK || first.Header().Get("Cache-Control") != "no-cache" {
			t.Errorf("%s: status %d with %v", target, first.Code, first.Header())
		}
		tag := first.Header().Get("ETag")
		if again := get(handler, target, "If-None-Match", tag); again.Code != http.StatusNotModified {
			t.Errorf("%s unchanged: status %d", target, again.Code)
		}
		check(t, os.WriteFile(filepath.Join(dir, file), []byte("rebuilt"), 0o600))
		if changed := get(handler, target, "If-None-Match", tag); changed.Body.String() != "rebuilt" {
			t.Errorf("%s changed: status %d", target, changed.Code)
		}
	}
}

func TestThePageIsToldThatItsHostIsAServer(t *testing.T) {
	handler, _, _ := serve(t)
	if page := get(handler, "/?from=chat", "Accept", "*/*").Body.String(); !strings.Contains(page, `data-server="here"`) {
		t.Errorf("the page is\n%s", page)
	}
}

func TestNothingElseInTheFolderIsServed(t *testing.T) {
	handler, dir, gamePath := serve(t)
	check(t, os.WriteFile(filepath.Join(dir, "private.bin"), []byte("private"), 0o600))
	for _, target := range []string{"/private.bin", "/static/../private.bin", "/static/", path.Dir(gamePath), gamePath + ".br", "/static/0/game.wasm"} {
		if answer := get(handler, target, "Accept", "*/*"); answer.Code != http.StatusNotFound || answer.Header().Get("Cache-Control") != "" {
			t.Errorf("%s: status %d with %v", target, answer.Code, answer.Header())
		}
	}
	answer := httptest.NewRecorder()
	handler.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/", nil))
	if answer.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", answer.Code)
	}
}

func TestAFolderWithoutTheGameIsRefused(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, site.Page), []byte("<p>Some other site"), 0o600))
	for _, dir := range []string{dir, filepath.Join(dir, "missing")} {
		if _, err := site.Handler(dir); err == nil || !strings.Contains(err.Error(), dir) {
			t.Errorf("Handler(%s): %v", dir, err)
		}
	}
}
