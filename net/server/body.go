package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"

	json "github.com/go-json-experiment/json/v1" // the encoding/json of Go 1.27, which decodes twice as quickly

	"wooords/net/protocol"
)

const (
	// smallBodySize is the limit on every route but that of sync.
	smallBodySize = 16 << 10
	// maxLargeBodies is how many bodies above that size are worked on at once.
	maxLargeBodies = 4
	// maxItems limits the items of all a body's lists together. The shortest real
	// one takes 22 bytes, but "0," would be decoded into a struct of a hundred.
	maxItems = protocol.MaxBodySize / 20
)

// greatestLength returns the most of a body that [readBody] may read.
func greatestLength(r *http.Request, limit int64) int {
	if r.ContentLength < 0 {
		return int(limit)
	}
	return int(min(r.ContentLength, limit))
}

// readBody holds only as much memory as has arrived, whatever length is declared.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, bodyTooLarge(limit)
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, bodyTooLarge(limit)
	} else if err != nil {
		return nil, protocol.ErrBadRequest.Because("the body did not arrive whole")
	}
	return body, nil
}

func bodyTooLarge(limit int64) error {
	return protocol.ErrTooLarge.Because(fmt.Sprintf("a request on this route is at most %d bytes", limit))
}

// decode reads one message. No body at all stands for {}, and a field that
// this release does not know is passed over.
func decode[Request any](body []byte) (request Request, err error) {
	if len(bytes.TrimSpace(body)) == 0 {
		return request, nil
	}
	if len(body) > maxItems && countItems(body) > maxItems {
		return request, protocol.ErrTooLarge.Because(fmt.Sprintf("a request holds at most %d records, logs and moves", maxItems))
	}
	err = json.Unmarshal(body, &request)
	switch mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); {
	case err == nil:
		return request, nil
	case !ok:
		return request, badRequestf("the body cannot be read: %.200s", err)
	case mismatch.Err != nil: // of the right type, but for instance not base64
		return request, badRequestf("the body cannot be read: %.200s", mismatch.Err)
	case mismatch.Field == "":
		return request, badRequestf("the body must be a JSON object")
	default:
		return request, badRequestf("the field %s cannot be this %.40s", mismatch.Field, mismatch.Value)
	}
}

// countItems returns no less than the number of array elements in valid JSON.
// Each member of an array or object follows a bracket or a comma, and those of
// an object have a colon too.
func countItems(text []byte) (items int) {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '[' || c == '{' || c == ',':
			items++
		case c == ':':
			items--
		}
	}
	return items
}

func badRequestf(format string, args ...any) error {
	return protocol.ErrBadRequest.Because(fmt.Sprintf(format, args...))
}
