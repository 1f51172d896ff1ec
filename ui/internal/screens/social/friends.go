package social

import (
	"context"

	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

type friends struct {
	server connection
	look   *theme.Look
	scenes *scene.Stack
	system *stage.System
}

type friendRow struct {
	Name         view.Text
	Show, Remove view.Action
}

type blockedRow struct {
	Name            view.Text
	Unblock, Report view.Action
}

func (f friends) Model() view.Model {
	account := f.server.Status().Account
	return view.Model{
		"code":    codeSlot(f.look, account.FriendCode),
		"share":   view.Action(func() { f.system.Share("Add me at Wooords! My friend code is " + account.FriendCode) }),
		"refresh": view.Action(f.server.Refresh),
		"friends": view.ListOf(account.Friends, func(p protocol.Person) friendRow {
			show := func() { f.scenes.Follow(route.Friend.To(route.FriendPuzzle{Person: p})) }
			return friendRow{view.Text(p.Name), show, f.server.about(p.Player, (*client.Client).Unfriend, p.Name+" is no longer a friend")}
		}),
		"blocked": view.ListOf(account.Blocked, func(p protocol.Person) blockedRow {
			return blockedRow{view.Text(p.Name), f.server.about(p.Player, (*client.Client).Unblock, ""), f.server.report(p.Player)}
		}),
	}
}

var friendQuestion = question{
	title: "Add a friend", verb: "Add", placeholder: "Their friend code", entry: friendEntry,
	advice: "They will find their code under Friends. You will each see the other on the boards.",
	submit: func(f *form, code string) {
		f.send(func(ctx context.Context, c *client.Client) error { return c.Befriend(ctx, code) }, "You have a new friend")
	},
}
