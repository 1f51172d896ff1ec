package server

import (
	"context"
	"encoding/json"
	"errors"

	"wooords/net/protocol"
	"wooords/net/server/internal/store"
)

func (s *Server) endpoints() []endpoint {
	return []endpoint{
		public(protocol.RouteToken, s.token),
		public(protocol.RouteRegister, s.register),
		public(protocol.RouteBoard, s.board),

		signed(s, protocol.RouteSync, s.sync).withMaxBody(protocol.MaxBodySize),
		signed(s, protocol.RouteStanding, s.standing),
		signed(s, protocol.RouteSuggest, s.suggest),

		signed(s, protocol.RouteFriendRuns, s.store.FriendRuns),
		signed(s, protocol.RouteFriendRun, s.friendRun),
		signed(s, protocol.RouteInvite, s.invite),
		signed(s, protocol.RouteDismiss, s.dismiss),
		signed(s, protocol.RouteWaiting, s.waiting),

		signedCall(s, protocol.RouteNewRoom, s.newRoom),
		signedCall(s, protocol.RouteShowRoom, s.showRoom),

		signed(s, protocol.RouteHello, s.hello),
		signed(s, protocol.RouteGameCenter, s.signInGameCenter),
		signed(s, protocol.RouteRename, s.rename),
		signed(s, protocol.RouteVisibility, s.setVisibility),
		signed(s, protocol.RouteUnfriend, s.store.Unfriend),
		signed(s, protocol.RouteBlock, s.store.Block),
		signed(s, protocol.RouteUnblock, s.store.Unblock),
		signed(s, protocol.RouteReport, s.store.Report),
		signed(s, protocol.RouteLinkCode, s.store.IssueLinkCode),
		signed(s, protocol.RouteRecoveryCode, s.store.IssueRecoveryCode),
		signed(s, protocol.RouteRemoveDevice, s.store.RemoveDevice),
		signed(s, protocol.RouteRestore, s.restore),
		signed(s, protocol.RouteExport, s.export),
		signed(s, protocol.RouteDelete, s.deleteAccount),

		guessable(s, protocol.RouteBefriend, s.store.Befriend),
		guessable(s, protocol.RouteJoin, s.store.Join),
		guessable(s, protocol.RoutePreviewJoin, s.store.PreviewJoin),
	}
}

func (e endpoint) withMaxBody(size int64) endpoint {
	e.maxBody = size
	return e
}

// A handler does a route's work, for a [*call] or for a proven [store.Caller].
type handler[Asker, Request, Response any] func(context.Context, Asker, Request) (Response, error)

// run takes a handler from JSON to JSON.
func (h handler[Asker, Request, Response]) run(ctx context.Context, asker Asker, body []byte) ([]byte, error) {
	request, err := decode[Request](body)
	if err != nil {
		return nil, err
	}
	response, err := h(ctx, asker, request)
	if err != nil {
		return nil, err
	}
	return json.Marshal(response)
}

// public returns an endpoint whose handler checks any signature for itself.
func public[Request, Response any](route protocol.Route[Request, Response], h handler[*call, Request, Response]) endpoint {
	return endpoint{string(route), smallBodySize, func(ctx context.Context, c *call) ([]byte, error) {
		return h.run(ctx, c, c.body)
	}}
}

// signedCall returns an endpoint for registered devices. It decodes nobody else's body.
func signedCall[Request, Response any](s *Server, route protocol.Route[Request, Response], h handler[*call, Request, Response]) endpoint {
	return endpoint{string(route), smallBodySize, func(ctx context.Context, c *call) (_ []byte, err error) {
		if c.caller, err = s.authenticate(ctx, c); err != nil {
			return nil, err
		}
		return h.run(ctx, c, c.body)
	}}
}

// signed is [signedCall] for a handler that needs only the caller.
func signed[Request, Response any](s *Server, route protocol.Route[Request, Response], h handler[store.Caller, Request, Response]) endpoint {
	return signedCall(s, route, func(ctx context.Context, c *call, request Request) (Response, error) {
		return h(ctx, c.caller, request)
	})
}

// guessable is like [signed], with a strict limit on wrong codes. Each try is
// paid for first, so that guesses made all at once stay within it.
func guessable[Request, Response any](s *Server, route protocol.Route[Request, Response], h handler[store.Caller, Request, Response]) endpoint {
	return signedCall(s, route, func(ctx context.Context, c *call, request Request) (response Response, _ error) {
		if err := s.limits.chargeGuess(c.caller.Device, c.origin); err != nil {
			return response, err
		}
		response, err := h(ctx, c.caller, request)
		if !errors.Is(err, protocol.ErrBadCode) {
			s.limits.deviceGuesses.refund(c.caller.Device)
			s.limits.addressGuesses.refund(c.origin)
		}
		return response, err
	})
}
