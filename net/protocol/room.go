package protocol

import (
	"encoding/json"

	"wooords/internal/rules/room"
	"wooords/puzzles"
)

// RouteRoomSocket is a WebSocket of JSON text messages. The game sends a [RoomGreeting],
// and then a room's moves. The server sends [RoomMessage]s.
const RouteRoomSocket = "/v1/room/socket"

// A RoomOrder asks for a new room, which is empty until somebody connects to it.
type RoomOrder struct {
	Kind  room.Kind         `json:"kind"`
	Twist puzzles.TwistKind `json:"twist,omitempty"`
}

// A RoomQuery names a room.
type RoomQuery struct {
	Code room.Code `json:"code"`
}

// A RoomGreeting has the two parts of a signed request to [RouteRoomSocket], since
// a browser can give a WebSocket no header.
type RoomGreeting struct {
	Authorization string `json:"authorization"`
	// Body is a [RoomQuery].
	Body json.RawMessage `json:"body"`
}

// A RoomMessage is news or, as the server closes the socket, the reason.
type RoomMessage struct {
	room.News
	Error *Error `json:"error,omitempty"`
}

// A RoomSummary is a room in which a player is seated.
type RoomSummary struct {
	Code room.Code `json:"code"`
	Kind room.Kind `json:"kind"`
	// Others names the other players who are seated.
	Others []string `json:"others,omitempty"`
	// Finished is set once the latest rack has ended. Found and Goal count its goal words.
	Finished bool `json:"finished,omitempty"`
	Found    int  `json:"found,omitempty"`
	Goal     int  `json:"goal,omitempty"`
}
