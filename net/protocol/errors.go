package protocol

// An Error is the body of every answer whose status is not 200.
type Error struct {
	Code ErrorCode `json:"code"`
	// Message is for people, and may change.
	Message string `json:"message"`
	// Removed, with [ErrDeleted], means that the account goes on without this device.
	Removed bool `json:"removed,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Unwrap returns the code, so that errors.Is(err, ErrStale) works.
func (e *Error) Unwrap() error { return e.Code }

// An ErrorCode is a cause that a program can act on.
type ErrorCode string

// The causes.
const (
	ErrBadRequest    ErrorCode = "bad_request"
	ErrBadName       ErrorCode = "bad_name"
	ErrBadCode       ErrorCode = "bad_code"       // unknown, used or expired
	ErrBadSignature  ErrorCode = "bad_signature"  // or none
	ErrBadProof      ErrorCode = "bad_proof"      // of a Game Center identity
	ErrUnknownKey    ErrorCode = "unknown_key"    // this build of the game is not accepted
	ErrUnknownDevice ErrorCode = "unknown_device" // register, and try again
	ErrExpiredToken  ErrorCode = "expired_token"  // fetch a token, and try again
	ErrStale         ErrorCode = "stale"          // fetch the account, and try again with its version
	ErrDeleted       ErrorCode = "deleted"        // this device's account was deleted
	ErrRoomFull      ErrorCode = "room_full"
	ErrNotAdmitted   ErrorCode = "not_admitted" // to a room: the player has left it, was removed, or is kept out by a block
	ErrNotFound      ErrorCode = "not_found"
	ErrWrongMethod   ErrorCode = "wrong_method"
	ErrTooLarge      ErrorCode = "too_large"
	ErrTooFast       ErrorCode = "too_fast"
	ErrUnavailable   ErrorCode = "unavailable" // the server's own trouble
)

func (c ErrorCode) Error() string { return string(c) }

// Because returns an error with this code.
func (c ErrorCode) Because(message string) *Error { return &Error{Code: c, Message: message} }

// Status returns the HTTP status that goes with the code. They are numbers
// because the browser's game must not import net/http.
func (c ErrorCode) Status() int {
	switch c {
	case ErrBadRequest, ErrBadName, ErrBadCode:
		return 400
	case ErrBadSignature, ErrBadProof, ErrUnknownKey, ErrUnknownDevice, ErrExpiredToken:
		return 401
	case ErrRoomFull, ErrNotAdmitted:
		return 403
	case ErrNotFound:
		return 404
	case ErrWrongMethod:
		return 405
	case ErrStale:
		return 409
	case ErrDeleted:
		return 410
	case ErrTooLarge:
		return 413
	case ErrTooFast:
		return 429
	default:
		return 503
	}
}
