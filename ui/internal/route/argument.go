package route

import (
	"encoding"
	"encoding/json"
	"fmt"

	"wooords/internal/rules/challenge"
	"wooords/puzzles"
	"wooords/ui/internal/scene"
)

// A With is the route of a scene that is about something. Opened as a plain
// route, as markup does, it is about the zero value.
type With[Arg any] struct {
	scene.Route
	codec codec[Arg]
}

func declareWith[Arg any](name string, c codec[Arg]) With[Arg] { return With[Arg]{declare(name), c} }

// To returns the link that opens the scene about something.
func (w With[Arg]) To(arg Arg) scene.Link {
	return scene.Link{Route: w.Route, Argument: w.codec.encode(arg)}
}

// Read returns what a link's argument stands for, or the zero value if it cannot be read.
func (w With[Arg]) Read(argument string) Arg { return w.codec.decode(argument) }

// A codec turns an argument into text, and back.
type codec[Arg any] struct {
	encode func(Arg) string
	decode func(string) Arg
}

var text = codec[string]{func(s string) string { return s }, func(s string) string { return s }}

func flag(whenSet string) codec[bool] {
	texts := map[bool]string{true: whenSet}
	return codec[bool]{func(set bool) string { return texts[set] }, func(s string) bool { return s == whenSet }}
}

func asJSON[Arg any]() codec[Arg] {
	return codec[Arg]{
		func(arg Arg) string {
			encoded, _ := json.Marshal(arg) // arguments are plain data
			return string(encoded)
		},
		func(s string) (arg Arg) {
			_ = json.Unmarshal([]byte(s), &arg)
			return arg
		},
	}
}

// marshalled is for a type that has a text of its own. Its zero value is "".
func marshalled[Arg interface {
	comparable
	fmt.Stringer
}, Pointer interface {
	*Arg
	encoding.TextUnmarshaler
}]() codec[Arg] {
	return codec[Arg]{
		func(arg Arg) string {
			if arg == *new(Arg) {
				return ""
			}
			return arg.String()
		},
		func(s string) (arg Arg) {
			_ = Pointer(&arg).UnmarshalText([]byte(s))
			return arg
		},
	}
}

var challengeCode = codec[puzzles.ID]{challenge.Code, func(s string) puzzles.ID {
	id, _ := challenge.ParseCode(s)
	return id
}}
