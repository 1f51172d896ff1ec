// Package browser is the game's platform in a web page. The page's scripts, in
// web/page, do all the work with the document; docs/shipping.md has the design.
package browser

import (
	"context"
	"syscall/js"

	"wooords/internal/browser/jsvalue"
)

// page is the object that web/page/main.js hands to the game.
var page = js.Global().Get("wooords")

// Site returns the page's own address, without any query or fragment.
func Site() string { return page.Get("site").String() }

// Server returns the site's address if wooords-server is hosting it, or else "".
func Server() string { return page.Get("server").String() }

// ask calls one of the page's slow functions, and waits for as long as it takes.
func ask(function string, args ...any) (js.Value, error) {
	return jsvalue.Await(context.Background(), page.Call(function, args...))
}

// on has a function called for each of the page's events of a name. It runs
// before the browser moves on, until it first waits for the browser.
func on(name string, handle func(detail js.Value)) {
	page.Get("events").Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		go handle(args[0].Get("detail"))
		return nil
	}))
}
