package client

import (
	"encoding/json"
	"errors"
	"strconv"
	"time"

	"wooords/net/protocol"
)

// ErrUnreachable means that no answer came. The request may or may not have had its effect.
var ErrUnreachable = errors.New("the server is out of reach")

// ErrNoRooms means that the server is of a release that had none.
var ErrNoRooms = errors.New("this server is too old for rooms")

// Why a client sends nothing, besides [protocol.ErrDeleted].
var (
	ErrNoConsent   = errors.New("you are playing offline")
	ErrAccountLost = errors.New("this device can no longer sign in to your account")
)

var (
	errBadAnswer = errors.New("that address does not answer as a Wooords server does")
	errRedirect  = errors.New("the server has moved, so its address needs changing")
	errOutOfStep = errors.New("the server and this device do not agree yet")
	errDeleted   = protocol.ErrDeleted.Because("your account was deleted")
	errRemoved   = &protocol.Error{Code: protocol.ErrDeleted, Message: "this device was removed from its account", Removed: true}
)

// longestRetryAfter keeps one wrong header from ending sync for the rest of a launch.
const longestRetryAfter = time.Hour

// unreachable is [ErrUnreachable], and wraps the details that a player has no use for.
type unreachable struct{ cause error }

func (unreachable) Error() string        { return ErrUnreachable.Error() }
func (unreachable) Is(target error) bool { return target == ErrUnreachable }
func (e unreachable) Unwrap() error      { return e.cause }

// A postponement is an error that says when to come back.
type postponement struct {
	error
	wait time.Duration
}

func (e postponement) Unwrap() error { return e.error }

func retryAfter(err error) time.Duration {
	postponed, _ := errors.AsType[postponement](err)
	return postponed.wait
}

// errorOf explains an answer whose status is not 200.
func errorOf(answer reply) error {
	err := causeOf(answer)
	if wait := parseRetryAfter(answer); wait > 0 {
		return postponement{err, min(wait, longestRetryAfter)}
	}
	return err
}

// causeOf goes by the status alone if the answer is not the server's own, but a proxy's.
func causeOf(answer reply) error {
	var told protocol.Error
	switch status := answer.status; {
	case status/100 == 3:
		return errRedirect
	case json.Unmarshal(answer.body, &told) == nil && told.Code != "":
		return plainError(told)
	case status == statusTooLarge:
		return protocol.ErrTooLarge.Because("that is more than the server takes")
	case status == statusTooFast:
		return protocol.ErrTooFast.Because("the server is busy: try again soon")
	case status/100 >= 5:
		return unreachable{errors.New(answer.statusText)}
	}
	return errBadAnswer
}

// parseRetryAfter measures a date from the server's own clock, not the device's.
func parseRetryAfter(answer reply) time.Duration {
	if seconds, err := strconv.ParseUint(answer.retryAfter, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	then, thenErr := time.Parse(time.RFC1123, answer.retryAfter)
	now, nowErr := time.Parse(time.RFC1123, answer.date)
	if thenErr != nil || nowErr != nil {
		return 0
	}
	return then.Sub(now)
}
