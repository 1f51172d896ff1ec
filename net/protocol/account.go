package protocol

import (
	"time"

	"wooords/internal/rules/room"
)

// A Registration makes a new player for a device, unless it has one.
type Registration struct {
	Secret Secret `json:"secret"`
	System System `json:"system,omitempty"`
	// Former is the secret that the device had before its account was deleted. The new
	// account is shared by the devices of that one, and is hidden or banned if it was.
	Former Secret `json:"former,omitempty"`
	// Returning is set by a device that remembers an account, which it must find by its key and not by Former.
	Returning bool `json:"returning,omitempty"`
}

// A Welcome is what the game is told at launch.
type Welcome struct {
	Account Account `json:"account"`
	// Message is the message of the day, or "".
	Message string `json:"message"`
}

// A PlayerID names a player in public. It grants nothing.
type PlayerID string

// An Account is a player as they see themselves.
type Account struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
	// Version rises with every [Edit].
	Version    int64  `json:"version"`
	FriendCode string `json:"friendCode"`
	// A player who is Hidden has opted out of the boards; one who is Banned was put off them.
	Hidden      bool `json:"hidden"`
	Banned      bool `json:"banned"`
	GameCenter  bool `json:"gameCenter"`
	Recoverable bool `json:"recoverable"`
	Devices     int  `json:"devices"`
	// Friends and Blocked are in order of name.
	Friends []Person `json:"friends,omitempty"`
	Blocked []Person `json:"blocked,omitempty"`
	// Linked lists the devices, oldest first. The first release gives only their number.
	Linked []Device `json:"linked,omitempty"`
	// Removed, Access and Changed are for a [Restoration].
	Removed []DeviceID `json:"removed,omitempty"`
	Access  Access     `json:"access,omitzero"`
	Changed Stamps     `json:"changed,omitzero"`
}

// A Person is another player.
type Person struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
}

// An Edit is part of every request that changes an account. Unless Version is
// the account's own the answer is [ErrStale], so a request that is repeated or
// overtaken changes nothing.
type Edit struct {
	Version int64 `json:"version"`
}

// A Rename asks for a new name.
type Rename struct {
	Edit
	Name string `json:"name"`
}

// Visibility takes a player off the boards, or puts them back.
type Visibility struct {
	Edit
	Hidden bool `json:"hidden"`
}

// A Target is the player to unfriend, block, unblock or report.
type Target struct {
	Edit
	Player PlayerID `json:"player"`
}

// A CodeEntry is a friend's code for [RouteBefriend], and a link or recovery
// code for [RouteJoin], which merges this device's player into the code's.
type CodeEntry struct {
	Edit
	Code string `json:"code"`
}

// A JoinPreview describes the account that a code would join.
type JoinPreview struct {
	Person
	Devices int `json:"devices"`
	// Puzzles counts the untimed ones in which it has found a word.
	Puzzles int `json:"puzzles"`
	// Unlisted means that it is off the boards, by choice or by a ban.
	Unlisted bool `json:"unlisted"`
}

// An IssuedCode replaces any earlier one of its kind.
type IssuedCode struct {
	Code string `json:"code"`
	// Seconds is how long a link code lasts. A recovery code has no end.
	Seconds int     `json:"seconds,omitempty"`
	Account Account `json:"account"`
}

// A GameCenterProof is what GameKit gives for a server to verify.
type GameCenterProof struct {
	TeamPlayerID string `json:"teamPlayerId"`
	BundleID     string `json:"bundleId"`
	Alias        string `json:"alias"`
	PublicKeyURL string `json:"publicKeyUrl"`
	Signature    []byte `json:"signature"`
	Salt         []byte `json:"salt"`
	// Timestamp is in milliseconds since 1970.
	Timestamp int64 `json:"timestamp"`
}

// An Export is everything that the server holds about a player, but for secrets.
type Export struct {
	Account      Account              `json:"account"`
	Created      time.Time            `json:"created"`
	GameCenterID string               `json:"gameCenterId,omitempty"`
	Devices      []DeviceID           `json:"devices"`
	Reported     []Person             `json:"reported,omitempty"`
	Records      []Record             `json:"records,omitempty"`
	Invitations  []ExportedInvitation `json:"invitations,omitempty"`
	// Suggestions are in alphabetical order.
	Suggestions []string `json:"suggestions,omitempty"`
	// Entries have no rank.
	Entries map[BoardID]Entry `json:"entries,omitempty"`
	Seats   []ExportedSeat    `json:"seats,omitempty"`
}

// An ExportedSeat is what a room holds of one player.
type ExportedSeat struct {
	Code     room.Code     `json:"code"`
	Kind     room.Kind     `json:"kind"`
	Seat     int           `json:"seat"`
	Presence room.Presence `json:"presence"`
	// Seen is when the player was last known to be connected.
	Seen room.Time `json:"seen"`
	// Finds are those of the latest rack, and Events those that the room's log still has.
	Finds  []room.Find  `json:"finds,omitempty"`
	Events []room.Event `json:"events,omitempty"`
}
