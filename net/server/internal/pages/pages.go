// Package pages makes the pages that players read: the privacy policy, how to reach
// the operator, and what to do with a link that leads to no game.
package pages

import (
	"bytes"
	"cmp"
	_ "embed" // for the layout and the policy
	"html/template"
	"net/http"
	"strings"
	"time"
)

var (
	//go:embed pages.html
	layout    string
	templates = template.Must(template.New("").Parse(layout))

	// defaultPolicy must stay true to docs/privacy.md.
	//
	//go:embed policy.txt
	defaultPolicy string
)

// A Page is a whole HTML document, which loads nothing else.
type Page []byte

// Privacy returns the page of a policy in plain text, or of the server's own for "".
func Privacy(policy string) (Page, error) {
	return render("privacy", blocksOf(cmp.Or(policy, defaultPolicy)))
}

// Contact returns the page that links to a mailto: or web address, or for "" says that there is none.
func Contact(link string) (Page, error) {
	if link == "" {
		return render("no contact", link)
	}
	text := link
	if mailbox, isMail := strings.CutPrefix(link, "mailto:"); isMail {
		text, _, _ = strings.Cut(mailbox, "?")
	}
	return render("contact", struct{ Target, Text string }{link, text})
}

// NoGame returns the front page of a server that has no site.
func NoGame() (Page, error) { return render("no game", "") }

func render[Data any](name string, data Data) (Page, error) {
	var page bytes.Buffer
	err := templates.ExecuteTemplate(&page, name, data)
	return page.Bytes(), err
}

// ServeHTTP implements [http.Handler].
func (p Page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(p))
}
