package client

import (
	"context"
	"slices"

	"wooords/internal/rules/room"
	"wooords/net/protocol"
)

// A server that is too old for these requests answers [protocol.ErrNotFound].

// FriendRuns lists the runs of a friend's that can be raced.
func (c *Client) FriendRuns(ctx context.Context, friend protocol.PlayerID) ([]protocol.RunSummary, error) {
	list, err := ask(ctx, c, protocol.RouteFriendRuns, protocol.FriendQuery{Player: friend})
	if len(list.Runs) > protocol.MaxPageSize {
		return nil, errBadAnswer
	}
	return list.Runs, err
}

// FriendRun returns a friend's run, beside this player's as last synced.
func (c *Client) FriendRun(ctx context.Context, of protocol.FriendPuzzle) (protocol.FriendRun, error) {
	run, err := ask(ctx, c, protocol.RouteFriendRun, of)
	if words := run.Comparison; words != nil && len(words.Both)+len(words.Yours)+len(words.Theirs) > protocol.MaxEvents {
		return protocol.FriendRun{}, errBadAnswer
	}
	return run, err
}

// Invite asks a friend to a puzzle or a room.
func (c *Client) Invite(ctx context.Context, to protocol.FriendPuzzle) error {
	_, err := ask(ctx, c, protocol.RouteInvite, to)
	return err
}

// Dismiss removes a friend's invitation.
func (c *Client) Dismiss(ctx context.Context, from protocol.FriendPuzzle) error {
	_, err := ask(ctx, c, protocol.RouteDismiss, from)
	return err
}

// Waiting returns the player's invitations, and the rooms in which they are seated.
func (c *Client) Waiting(ctx context.Context) (protocol.Waiting, error) {
	waiting, err := ask(ctx, c, protocol.RouteWaiting, protocol.Empty{})
	if max(len(waiting.Invitations), len(waiting.Rooms)) > protocol.MaxPageSize || slices.ContainsFunc(waiting.Rooms, hasBadCode) {
		return protocol.Waiting{}, errBadAnswer
	}
	for i := range waiting.Invitations {
		from := &waiting.Invitations[i].From
		from.Name = plain(from.Name)
	}
	for _, seated := range waiting.Rooms {
		for i, name := range seated.Others {
			seated.Others[i] = plain(name)
		}
	}
	return waiting, err
}

func hasBadCode(r protocol.RoomSummary) bool {
	code, err := room.ParseCode(string(r.Code))
	return err != nil || code != r.Code
}
