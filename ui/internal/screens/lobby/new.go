package lobby

import (
	"context"
	"maps"

	"wooords/internal/rules/room"
	"wooords/internal/session"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/online"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// newRoom asks the server for a room, and takes the player to its page.
type newRoom struct {
	menu.Screen
	player   *session.Player
	online   *online.Service
	launcher *stage.Launcher

	busy    bool
	failure error
}

func (n *newRoom) Model() view.Model {
	model := view.Model{
		"busy": view.Flag(n.busy),
		"race": view.Action(func() { n.order(room.Race) }),
		"team": view.Action(func() { n.order(room.Team) }),
	}
	failure := n.failure
	switch {
	case n.online.Server() == "":
		failure = online.ErrNoServer
	case mendedByConsent(failure, n.online):
		failure = nil
	}
	maps.Copy(model, obstacleOf(failure).model())
	return model
}

func (n *newRoom) order(kind room.Kind) {
	if n.busy {
		return
	}
	n.busy, n.failure = true, nil
	online.Ask(n.online, func(ctx context.Context, c *client.Client) (room.Code, error) {
		return c.NewRoom(ctx, protocol.RoomOrder{Kind: kind})
	}, func(code room.Code, err error) {
		n.busy, n.failure = false, err
		if err != nil || !n.OnTop() || n.Closed() {
			n.Refresh()
			return
		}
		n.Close()
		n.launcher.Play(code.ID())
		if kind == room.Team {
			n.player.NoteEntered(1) // the link is to be shared first
		}
	})
}
