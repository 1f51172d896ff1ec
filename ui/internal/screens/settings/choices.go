package settings

import (
	"strings"

	"wooords/internal/cli"
	"wooords/internal/release"
	"wooords/internal/save"
	"wooords/internal/session"
	"wooords/ui/internal/online"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

type themeChoice struct{ value, name string }

type themeRow struct {
	Name   view.Text
	Chosen view.Flag
	Choose view.Action
}

type choices struct {
	player   *session.Player
	wants    *stage.Wants
	reminder *stage.Reminder
	online   *online.Service
	system   *stage.System
	scenes   *scene.Stack
}

func (c choices) Model() view.Model {
	current := c.player.Settings()
	// Each control is bound to a field of current, which is then stored whole.
	store := func() { c.player.Change(func(s *save.Settings) { *s = current }) }
	toggle := func(field *bool) view.Switch {
		return view.Switch{On: *field, Set: func(on bool) { *field = on; store() }}
	}
	unless := func(field *bool) view.Switch {
		return view.Switch{On: !*field, Set: func(on bool) { *field = !on; store() }}
	}
	slider := func(field *float64) view.Level {
		return view.Level{Value: *field, Set: func(level float64) { *field = level; store() }}
	}
	themes := []themeChoice{{"system", "System"}, {"light", "Light"}, {"dark", "Dark"}}
	privacy, contact := release.PrivacyLink(c.online.Server()), release.ContactLink(c.online.Server())
	return view.Model{
		"themes": view.ListOf(themes, func(theme themeChoice) themeRow {
			return themeRow{view.Text(theme.name), current.Theme == theme.value, func() { current.Theme = theme.value; store() }}
		}),
		"high-contrast":  toggle(&current.HighContrast),
		"large-text":     toggle(&current.LargeText),
		"reduced-motion": toggle(&current.ReducedMotion),
		"relaxed-mode":   toggle(&current.Relaxed),
		"show-clue":      unless(&current.HideClue),
		"show-meanings":  unless(&current.HideMeanings),
		"show-ghosts":    unless(&current.HideGhosts),
		"own-name":       view.Text(current.Name),
		"change-name":    view.Action(func() { c.scenes.Follow(route.ChallengeName.To(current.Name)) }),
		"can-remind":     view.Flag(c.reminder.Possible()),
		"reminder":       view.Switch{On: current.Reminder, Set: c.reminder.Turn},
		"reminding":      view.Flag(current.Reminder),
		"haptics":        toggle(&current.Haptics),
		"music":          slider(&current.MusicVolume),
		"effects":        slider(&current.EffectsVolume),
		"has-privacy":    view.Flag(privacy != ""),
		"open-privacy":   view.Action(func() { c.system.OpenLink(privacy) }),
		"has-contact":    view.Flag(contact != ""),
		"open-contact":   view.Action(func() { c.system.OpenLink(contact) }),
		"email":          view.Text(emailIn(contact)),
		"version":        view.Text(cli.Version),
		"start-afresh":   view.Action(func() { c.wants.Afresh = true }),
	}
}

// emailIn returns the address in a mailto link, or "". It is shown, since a device with no mail program opens no such link.
func emailIn(link string) string {
	address, isMail := strings.CutPrefix(link, "mailto:")
	if !isMail {
		return ""
	}
	address, _, _ = strings.Cut(address, "?")
	return address
}
