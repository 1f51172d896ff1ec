package social

import (
	"errors"

	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/online"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/view"
)

// together shows what is waiting, and every way to play with others.
type together struct {
	menu.Screen
	inbox Inbox
}

func (t *together) Load(bool) { t.inbox.server.Sync() }

func (t *together) Update(scene.Time, scene.Status) {
	if t.OnTop() {
		t.inbox.server.WatchWaiting()
	}
}

func (t *together) Model() view.Model {
	server, note := t.inbox.server, ""
	switch {
	case server.Trouble() != nil:
		note = whyNoFriends(server.Trouble())
	case server.LacksInvitations():
		note = whyNoFriends(protocol.ErrNotFound)
	case server.Checking():
		note = waitingForServer
	}
	return view.Model{
		"waiting":  t.inbox.waiting(),
		"finished": t.inbox.rooms(true),
		"note":     view.Text(note),
	}
}

// whyNoFriends words the reason for having no answer about them.
func whyNoFriends(err error) string {
	switch {
	case errors.Is(err, online.ErrNoServer):
		return "Rooms and friends need a server, which you can set under Account."
	case errors.Is(err, client.ErrUnreachable):
		return "The server is out of reach, so rooms and friends must wait."
	case errors.Is(err, protocol.ErrNotFound):
		return "The server is older than the game, and has no rooms, ghosts or invitations yet."
	}
	return whyOffline(err)
}
