package markup

import (
	"fmt"
	"regexp"
	"strings"
)

// A Verb is what a call does.
type Verb string

// The verbs.
const (
	Open      Verb = "open"
	Close     Verb = "close"
	SendEvent Verb = "sendevent"
)

// A Call is one step of a script. An empty Menu means the view that it is in.
type Call struct {
	Verb  Verb
	Event string
	Menu  string
}

// A Script is the calls of an inline event, such as onclick.
type Script []Call

var callPattern = regexp.MustCompile(`^([a-z]+)\s*\(\s*(?:([a-z0-9-]+)\s*(?:,\s*([a-z0-9-]+)\s*)?)?\)$`)

// ParseScript reads calls separated by semicolons.
func ParseScript(source string) (Script, error) {
	var script Script
	for statement := range strings.SplitSeq(source, ";") {
		statement = Name(statement)
		if statement == "" {
			continue
		}
		parts := callPattern.FindStringSubmatch(statement)
		if parts == nil {
			parts = make([]string, 4)
		}
		switch verb, first, second := Verb(parts[1]), parts[2], parts[3]; {
		case verb == Open && first != "" && second == "", verb == Close && second == "":
			script = append(script, Call{Verb: verb, Menu: first})
		case verb == SendEvent && first != "":
			script = append(script, Call{Verb: verb, Event: first, Menu: second})
		default:
			return nil, fmt.Errorf("%q is not open(menu), close([menu]) or sendevent(event[, menu])", statement)
		}
	}
	return script, nil
}
