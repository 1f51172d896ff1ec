package social

import (
	"regexp"
	"strings"
	"unicode"

	"wooords/dictionary"
	"wooords/internal/platform"
	"wooords/net/protocol"
)

// An entryKind is a sort of text that the player can be asked for.
type entryKind struct {
	keyboard platform.Keyboard
	// keys are those of the keypad, for anyone who has no keyboard.
	keys string
	// tidy limits what is typed or pasted.
	tidy func(string) string
}

const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

var (
	nameEntry    = entryKind{platform.NameKeyboard, capitals + "0123456789 ", oneLine(40)}
	addressEntry = entryKind{platform.AddressKeyboard, strings.ToLower(capitals) + "0123456789.:/-", oneLine(200)}
)

func letterEntry(tidy func(string) string) entryKind {
	return entryKind{platform.CodeKeyboard, capitals, tidy}
}

// sharedCode finds a code in a pasted message.
var sharedCode = regexp.MustCompile(`\b[` + protocol.CodeAlphabet + `]{4}(-[` + protocol.CodeAlphabet + `]{4})+\b`)

func codeEntry(longest int) entryKind {
	return entryKind{platform.CodeKeyboard, protocol.CodeAlphabet, func(text string) string {
		text = strings.ToUpper(text)
		if code := sharedCode.FindString(text); code != "" && !strings.HasPrefix(text, code) {
			text = code
		}
		return protocol.TidyCode(firstCapitals(text, longest))
	}}
}

// oneLine keeps the first so many characters that can be printed.
func oneLine(longest int) func(string) string {
	return func(text string) string {
		var kept []rune
		for _, r := range text {
			if unicode.IsGraphic(r) && len(kept) < longest {
				kept = append(kept, r)
			}
		}
		return string(kept)
	}
}

func nineCapitals(text string) string { return firstCapitals(text, dictionary.MaxLength) }

// firstCapitals keeps the first so many letters of some text.
func firstCapitals(text string, most int) string {
	var kept []byte
	for _, c := range []byte(strings.ToUpper(text)) {
		if 'A' <= c && c <= 'Z' && len(kept) < most {
			kept = append(kept, c)
		}
	}
	return string(kept)
}
