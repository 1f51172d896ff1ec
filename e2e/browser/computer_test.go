//go:build linux

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func (b tab) click(label string) {
	b.t.Helper()
	at := b.control(label).centre()
	check(b.t, b.page.Mouse.MoveTo(proto.Point{X: at.x, Y: at.y}))
	check(b.t, b.page.Mouse.Click(proto.InputMouseButtonLeft, 1))
}

func (b tab) command(key input.Key) {
	b.t.Helper()
	check(b.t, b.page.Keyboard.Press(input.ControlLeft))
	check(b.t, b.page.Keyboard.Type(key))
	check(b.t, b.page.Keyboard.Release(input.ControlLeft))
}

func TestOnAComputer(t *testing.T) {
	h, b := staticHost(t), newTab(t)
	step := steps(t, b)
	check(t, proto.EmulationSetTouchEmulationEnabled{}.Call(b.page))
	check(t, proto.BrowserGrantPermissions{Origin: h.URL, Permissions: []proto.BrowserPermissionType{
		proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite,
	}}.Call(chromium))
	b.visit(h.URL)

	step("the browser keeps its short cuts", func(t *testing.T, b tab) {
		b.eval(`addEventListener("keydown", (event) => { window.lastKey = event; }, true)`)
		b.command(input.KeyU)
		if b.eval(`lastKey.defaultPrevented`).Bool() {
			t.Error("the game took Ctrl+U")
		}
	})

	step("a word that the database never got outlives the page", func(t *testing.T, b tab) {
		b.eval(`wooords.database.lock(new AbortController().signal)`) // so every flush from now on waits
		check(t, b.page.Keyboard.Type('w', 'o', 'l', 'f'))
		b.hear("wolf, ")
		b.reload()
		b.find("1 of 31 words")
		b.waitForRow("wolf")
		if left := b.eval(`wooords.rescues.list().length`).Int(); left != 0 {
			t.Errorf("%d rescues were left behind", left)
		}
	})

	step("keys keep their order within a frame, and lose their accents", func(_ *testing.T, b tab) {
		b.eval(`for (const key of ["Enter", ..."wôrd", "Enter", ..."fr", "Backspace", ..."low", "Enter", "d"]) {
			for (const type of ["keydown", "keyup"]) document.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, { key }));
		}`)
		b.find("3 of 31 words")
		b.waitForRow("d")
	})

	step("sharing copies, and a code is pasted", func(t *testing.T, b tab) {
		for _, label := range []string{"See results", "Share"} {
			b.click(label)
		}
		b.hear("Copied")
		if copied := b.text(`navigator.clipboard.readText()`); !strings.HasSuffix(copied, h.URL+wonderful) {
			t.Errorf("copied %q, which does not end in the challenge's link", copied)
		}
		b.activate("Leave this puzzle")
		b.waitForScene("home")
		b.readerTool("scroll-down")
		b.activate("Play with friends", "Challenge", "Enter a code")
		b.waitForScene("challenge-code")
		b.command(input.KeyV)
		b.find("31 words to find, all with the letter W")
	})

	step("the wheel scrolls by its own distance", func(t *testing.T, b tab) {
		const distance = 40
		for _, scene := range []string{"challenge", "together", "home"} {
			check(t, b.page.Keyboard.Type(input.Escape))
			b.waitForScene(scene)
		}
		b.readerTool("scroll-down")
		b.activate("Settings")
		before := b.find("Larger text").Y
		check(t, b.page.Mouse.Scroll(0, distance, 1))
		b.until(fmt.Sprint("a scroll of ", distance), func() bool {
			moved := before - b.find("Larger text").Y
			return moved >= distance/2 && moved <= distance*2 // the emulated density comes into it
		})
	})
}

func TestBackAndTheClocksAndAFreshStart(t *testing.T) {
	h, b := staticHost(t), newTab(t)
	step := steps(t, b)
	check(t, proto.EmulationSetTimezoneOverride{TimezoneID: "America/New_York"}.Call(b.page))
	_, err := b.page.EvalOnNewDocument(`{
		const ahead = Date.parse("2027-03-14T00:30:00-05:00") - Date.now(), RealDate = Date;
		window.Date = class extends RealDate {
			constructor(...parts) { super(...(parts.length > 0 ? parts : [RealDate.now() + ahead])); }
		};
	}`)
	check(t, err)
	b.visit(h.URL)
	back := func(b tab, scene string) {
		b.waitFor(`history.state === "away from home"`)
		b.eval(`history.back()`)
		b.waitForScene(scene)
	}

	step("Back does what Escape does, after a link too", func(_ *testing.T, b tab) {
		b.eval(`location.hash = "#challenge=deflnoruw/o"`)
		b.find("O, key letter")
		b.tapWord("flow")
		back(b, "pause")
		b.activate("Settings")
		b.waitForScene("settings")
		b.reload()
		for _, scene := range []string{"pause", "hud", "pause"} {
			back(b, scene)
		}
		b.activate("Leave", "Daily calendar")
	})

	step("the next daily allows for the change of clocks", func(_ *testing.T, b tab) {
		b.control("Earlier month")
		b.readerTool("scroll-down")
		b.find("Next puzzle in 22 h ")
		back(b, "home")
	})

	step("a reload during a fresh start erases nothing, and says so", func(t *testing.T, b tab) {
		b.readerTool("scroll-down")
		b.activate("Settings")
		b.waitForScene("settings")
		check(t, b.page.Keyboard.Type(input.End))
		b.eval(`wooords.database.lock(new AbortController().signal)`)
		b.activate("Start afresh as", "Erase all")
		b.find("Erasing…")
		b.reload()
		b.find("Start afresh was interrupted, so nothing was erased")
		b.activate("OK", "Start afresh as", "Erase all")
		b.hear("All progress was erased")
		b.reload()
		b.activate("Skip", "Play with friends", "Challenge")
		b.find("Letters picked by you or a friend")
		back(b, "together")
		back(b, "home")
	})

	step("Back leaves from home", func(_ *testing.T, b tab) {
		b.waitFor(`history.state === "home"`)
		b.eval(`setTimeout(() => history.back(), 100)`)
		b.waitFor(`location.href === "about:blank"`)
	})
}
