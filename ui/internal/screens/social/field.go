package social

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"wooords/internal/platform"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// A field is a screen whose argument is the text being typed.
type field struct {
	menu.ScreenOf[string]
	system *stage.System
}

type keyRow struct {
	Letter, Spoken view.Text
	Press          view.Action
}

func (f *field) fieldModel(title string, kind entryKind) view.Model {
	set := func(text string) { f.Arg = kind.tidy(text) }
	setLater := func(text string) {
		set(text)
		f.Refresh()
	}
	entry := view.Entry{Text: f.Arg, Set: set, Paste: func() { f.system.Paste(setLater) }}
	if prompt := (platform.Prompt{Title: title, Text: f.Arg, Keyboard: kind.keyboard}); f.system.Host.HasTextEntry() {
		entry.Edit = func() { f.system.AskText(prompt, setLater) }
	}
	return view.Model{
		"entry":      entry,
		"paste":      view.Action(entry.Paste),
		"has-keypad": view.Flag(entry.Edit == nil || kind.keyboard == platform.CodeKeyboard),
		"erase": view.Action(func() {
			_, size := utf8.DecodeLastRuneInString(f.Arg)
			set(f.Arg[:len(f.Arg)-size])
		}),
		"keys": view.ListOf([]rune(kind.keys), func(key rune) keyRow {
			row := keyRow{Letter: view.Text(key), Spoken: view.Text(key), Press: func() { set(f.Arg + string(key)) }}
			if key == ' ' {
				row.Letter, row.Spoken = "_", "Space"
			}
			if kind.keyboard == platform.NameKeyboard && f.Arg != "" && !strings.HasSuffix(f.Arg, " ") {
				row.Press = func() { set(f.Arg + string(unicode.ToLower(key))) }
			}
			return row
		}),
	}
}
