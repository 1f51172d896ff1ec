package ui

import (
	"strings"
	"testing"

	"wooords/ui/internal/input"
)

func TestAPanicSavesTheGameAndLeavesACrashFile(t *testing.T) {
	for where, plant := range map[string]func(*Game){
		"a system": func(g *Game) {
			g.systems = []func(frame){g.handleInput, func(frame) { panic("planted") }}
		},
		"a job": func(g *Game) {
			_ = g.Update()
			g.background.Go(func() func() { panic("planted") })
		},
	} {
		t.Run(where, func(t *testing.T) {
			r := playing(t, wonderful)
			r.Type("flo")
			r.events = append(r.events, input.Event{Kind: input.Char, Rune: 'w'})
			plant(r.game)
			r.config.Jobs.Wait()
			if err := r.game.Update(); err == nil || !strings.Contains(err.Error(), "(planted); crash.txt") {
				t.Fatalf("the game ends with %v", err)
			}
			if report, err := r.storage.Read(crashFile, 1<<20); !strings.Contains(string(report), "crash_test.go") {
				t.Errorf("the crash file does not say where: %s %v", report, err)
			}
			r.launch("").Expect("home")
			r.launch(wonderful).expectFound("flow")
		})
	}
}
