// Package protocol holds the messages between the game and its server, and how
// they are signed. Every request is JSON in an HTTP POST. openapi.yaml, beside
// this file, describes them for other languages.
package protocol

// A Route is a path that takes a Request and answers a Response, or an [Error].
type Route[Request, Response any] string

// The routes. All are signed but for RouteToken, and RouteBoard when it asks
// for [ViewTop].
const (
	RouteToken      Route[Empty, Token]             = "/v1/token"
	RouteRegister   Route[Registration, Welcome]    = "/v1/register"
	RouteHello      Route[Empty, Welcome]           = "/v1/hello"
	RouteGameCenter Route[GameCenterProof, Account] = "/v1/game-center"

	RouteSync     Route[Push, Pull]              = "/v1/sync"
	RouteBoard    Route[BoardQuery, Page]        = "/v1/board"
	RouteStanding Route[StandingQuery, Standing] = "/v1/standing"
	RouteSuggest  Route[Suggestion, Empty]       = "/v1/suggest"

	RouteNewRoom  Route[RoomOrder, RoomQuery]   = "/v1/room/new"
	RouteShowRoom Route[RoomQuery, RoomMessage] = "/v1/room/show"

	RouteFriendRuns Route[FriendQuery, FriendRuns] = "/v1/friend-runs"
	RouteFriendRun  Route[FriendPuzzle, FriendRun] = "/v1/friend-run"
	RouteInvite     Route[FriendPuzzle, Empty]     = "/v1/invite"
	RouteDismiss    Route[FriendPuzzle, Empty]     = "/v1/dismiss"
	RouteWaiting    Route[Empty, Waiting]          = "/v1/waiting"

	RouteRename       Route[Rename, Account]        = "/v1/rename"
	RouteVisibility   Route[Visibility, Account]    = "/v1/visibility"
	RouteBefriend     Route[CodeEntry, Account]     = "/v1/befriend"
	RouteUnfriend     Route[Target, Account]        = "/v1/unfriend"
	RouteBlock        Route[Target, Account]        = "/v1/block"
	RouteUnblock      Route[Target, Account]        = "/v1/unblock"
	RouteReport       Route[Target, Account]        = "/v1/report"
	RouteLinkCode     Route[Edit, IssuedCode]       = "/v1/link-code"
	RouteRecoveryCode Route[Edit, IssuedCode]       = "/v1/recovery-code"
	RouteJoin         Route[CodeEntry, Account]     = "/v1/join"
	RoutePreviewJoin  Route[CodeEntry, JoinPreview] = "/v1/preview-join"
	RouteRemoveDevice Route[Removal, Account]       = "/v1/remove-device"
	RouteRestore      Route[Restoration, Account]   = "/v1/restore"
	RouteExport       Route[Empty, Export]          = "/v1/export"
	RouteDelete       Route[Empty, Empty]           = "/v1/delete"
)

// Empty is a message with nothing to say.
type Empty struct{}

// Limits on what is sent. Each is well above what play can reach.
const (
	// MaxBodySize is the size of the largest request, in bytes.
	MaxBodySize = 1 << 20
	// MaxRecords is the most records in one [Push] or [Pull].
	MaxRecords = 64
	// MaxLogs is the most logs in one run.
	MaxLogs = 32
	// MaxEvents is the most events in one log.
	MaxEvents = 4096
	// MaxPageSize is the most entries in one [Page].
	MaxPageSize = 100
)
