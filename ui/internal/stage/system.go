package stage

import (
	"cmp"

	"wooords/internal/jobs"
	"wooords/internal/platform"
	"wooords/internal/release"
	"wooords/internal/rules/challenge"
	"wooords/internal/rules/ghost"
	"wooords/internal/rules/mode"
	"wooords/puzzles"
)

// A System does for a scene whatever may be slow. Each answer comes in a later
// frame, and each failure as a toast.
type System struct {
	Host     platform.Host
	Lane     *jobs.Lane
	Feedback *Feedback
	// Site is the address that shared links lead to, or "".
	Site string
}

// Share hands text to the system, and says so if that means the clipboard.
func (s *System) Share(text string) {
	later(s, func() (bool, error) { return s.Host.Share(text) }, func(copied bool) {
		if copied {
			s.Feedback.Toast("Copied, ready to paste")
		}
	})
}

// Link returns a line to add to a shared result: the game's address, and a fragment that [Launcher.FollowLink] reads.
func (s *System) Link(id puzzles.ID) string {
	link := "\n" + cmp.Or(s.Site, release.AppSite)
	if code := challenge.Code(id); code != "" {
		return link + "#challenge=" + code
	}
	if mode.Of(id).Dated {
		return link + "#daily=" + id.Date().String()
	}
	return link // a level may be locked, and a game of Jam is dealt afresh
}

// textMessage is how many characters one holds, if all are plain.
const textMessage = 160

// Challenge shares a boast and a link with a ghost, in the room of one text message.
func (s *System) Challenge(boast string, link ghost.Link) {
	text := boast + " " + s.Site
	if s.Site == "" { // only an iPhone can follow it
		text = boast + " Paste in Challenge: " + release.AppSite
	}
	s.Share(text + link.Fragment(textMessage-len(text)))
}

// OpenLink opens a page in the player's browser.
func (s *System) OpenLink(link string) {
	later(s, func() (struct{}, error) { return struct{}{}, s.Host.OpenLink(link) }, func(struct{}) {})
}

// Paste fetches the clipboard's text.
func (s *System) Paste(done func(string)) { later(s, s.Host.Paste, done) }

// AskText brings up the system's keyboard, on a host that has text entry.
func (s *System) AskText(prompt platform.Prompt, done func(string)) {
	later(s, func() (string, error) { return s.Host.AskText(prompt), nil }, done)
}

func later[Answer any](s *System, work func() (Answer, error), done func(Answer)) {
	s.Lane.Go(func() func() {
		answer, err := work()
		if err != nil {
			return func() { s.Feedback.ToastError(err) }
		}
		return func() { done(answer) }
	})
}
