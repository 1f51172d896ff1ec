package ui

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"wooords/internal/cli"
	"wooords/internal/save"
	"wooords/ui/internal/route"
)

// crashFile lies beside the save, and tells of the latest panic.
const crashFile = "crash.txt"

// rescue is deferred. It turns a panic into the error that ends the game, once
// the progress is saved and the crash file written.
func (g *Game) rescue() {
	cause := recover()
	if cause == nil {
		return
	}
	report := fmt.Sprintf("Wooords %s on %s/%s, %s\n\npanic: %v\n\n%s",
		cli.Version, runtime.GOOS, runtime.GOARCH, g.config.Host.Now().Format(time.RFC3339), cause, debug.Stack())
	g.keepProgress()
	summary, _, _ := strings.Cut(fmt.Sprint(cause), "\n")
	g.failure = errors.Join(
		fmt.Errorf("the game went wrong (%s); %s beside the save has the details", summary, crashFile),
		g.config.Store.Flush(), writeCrashFile(g.config.Host.Storage(), report))
}

// keepProgress keeps no scene but home, since another might panic again at every launch.
func (g *Game) keepProgress() {
	defer func() { _ = recover() }() // if the round itself is broken, the last snapshot stands
	var session save.Session
	switch {
	case g.erasing, g.stage.Player.Erased():
		return
	case g.launch.started:
		session = g.stage.Player.Session()
	case g.launch.saved != nil:
		session = g.launch.saved.Session
	default:
		return
	}
	session.Scenes = []save.Scene{{Name: route.Home.String()}}
	g.config.Store.SetSession(session)
}

func writeCrashFile(storage save.Storage, report string) error {
	unlock, err := storage.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return storage.Write(crashFile, []byte(report))
}
