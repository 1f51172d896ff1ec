package input

import "syscall/js"

var browserKeys = map[string]Key{
	"Enter": Enter, " ": Space, "Backspace": Backspace, "Escape": Escape, "Tab": Tab,
	"ArrowLeft": Left, "ArrowRight": Right, "ArrowUp": Above, "ArrowDown": Below,
	"PageUp": PageUp, "PageDown": PageDown, "Home": Home, "End": End,
}

func (k *keyboard) listen() bool {
	onCanvas("keydown", func(event js.Value) {
		is := func(field string) bool { return event.Get(field).Bool() }
		name := event.Get("key").String()
		s := stroke{key: browserKeys[name], command: is("ctrlKey") || is("metaKey"), alt: is("altKey"), shift: is("shiftKey"), repeat: is("repeat")}
		if event.Get("code").String() == "KeyV" {
			s.key = Paste
		}
		k.hearKey(s)
		if typed := []rune(name); len(typed) == 1 && s.types() {
			k.hearCharacter(typed[0])
		}
	})
	return true
}
