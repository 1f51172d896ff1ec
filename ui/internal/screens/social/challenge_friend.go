package social

import (
	"cmp"
	"fmt"
	"strings"

	"wooords/internal/playername"
	"wooords/internal/rules/ghost"
	"wooords/internal/save"
	"wooords/internal/session"
	"wooords/ui/internal/online"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/stage"
)

// A Challenger sends the ghost of the open round to a friend.
type Challenger struct {
	player   *session.Player
	online   *online.Service
	scenes   *scene.Stack
	system   *stage.System
	feedback *stage.Feedback
}

// NewChallenger returns a challenger on a stage.
func NewChallenger(s *stage.Stage) Challenger {
	return Challenger{s.Player, s.Online, s.Scenes, s.System, s.Feedback}
}

func (c Challenger) name() string {
	return cmp.Or(c.player.Settings().Name, c.online.Status().Account.Name)
}

// Challenge shares the link. A player who has no name yet is asked for one first.
func (c Challenger) Challenge() {
	name := c.name()
	link, err := c.player.Challenge(name)
	switch {
	case err != nil:
		c.feedback.Toast("That cannot be sent: " + err.Error())
	case name == "":
		c.scenes.Open(route.ChallengeFrom.Route)
	default:
		c.system.Challenge(c.boast(link.Ghost.Score()), link)
	}
}

// boast has only plain characters, since one of any other sort would halve the room in a text message.
func (c Challenger) boast(score int) string {
	switch rivals := c.player.Race().Rivals; {
	case len(rivals) == 1:
		return fmt.Sprintf("Wooords: me %s, you %s!", phrase.Number(score), phrase.Number(rivals[0].Ghost.Score()))
	case score == 0:
		return "Try this one at Wooords!"
	}
	return fmt.Sprintf("Beat my %s at Wooords!", phrase.Number(score))
}

func (c Challenger) nameQuestion() question {
	return question{
		title: "Your name", verb: "Save", placeholder: ghost.Anonymous, entry: nameEntry,
		advice: "Friends see this beside your ghost. It goes only in the links that you send.",
		submit: func(f *form, text string) { f.finish(c.rename(text), "") },
	}
}

func (c Challenger) fromQuestion() question {
	q := c.nameQuestion()
	q.title, q.verb = "Who is it from?", "Send"
	q.submit = func(f *form, text string) {
		err := c.rename(text)
		f.finish(err, "")
		if err == nil {
			c.Challenge()
		}
	}
	return q
}

// rename takes no name as an answer too, so that it is not asked for again.
func (c Challenger) rename(typed string) error {
	name, err := playername.Parse(cmp.Or(strings.TrimSpace(typed), ghost.Anonymous))
	if err == nil {
		c.player.Change(func(s *save.Settings) { s.Name = name })
	}
	return err
}
