package lobby

import (
	"strings"

	"wooords/internal/rules/room"
	"wooords/internal/session"
	"wooords/ui/internal/online"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// An invitation is the ways into the room: its code, its link and that as a QR code.
type invitation struct {
	player *session.Player
	online *online.Service
	scenes *scene.Stack
	system *stage.System

	qr qrCode
}

func (i *invitation) Model() view.Model {
	visited := i.player.Visit().Room
	link := i.link(visited.Code)
	if i.qr.text != link {
		i.qr = encodeQR(link)
	}
	return view.Model{
		"code":        view.Text(visited.Code.Spaced()),
		"qr":          view.Slot{Label: "QR code of the link", Draw: i.qr.draw},
		"has-friends": view.Flag(len(i.online.Status().Account.Friends) > 0),
		"ask-friend":  view.Action(func() { i.scenes.Follow(route.Invite.To(visited.Code.ID())) }),
		"share": view.Action(func() {
			opening := "Race me at Wooords!"
			if visited.Kind == room.Team {
				opening = "Help me find every word at Wooords!"
			}
			i.system.Share(opening + " Room code " + visited.Code.Spaced() + "\n" + link)
		}),
	}
}

// link leads to a game that uses this server: the build's site for its own server, and otherwise the server's.
func (i *invitation) link(code room.Code) string {
	site := i.system.Site
	if server := i.online.Server(); server != i.online.BuiltIn || !strings.HasPrefix(site, "http") {
		site = server + "/"
	}
	return site + "#" + room.LinkKey + string(code)
}
