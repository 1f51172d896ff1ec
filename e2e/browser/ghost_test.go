//go:build linux

package browser

import "testing"

// ghostLink is as the game first wrote one, and must always be read: 31 words of WONDERFUL, from Иван.
const ghostLink = "/#challenge=WDE-FLN-ORU&ghost=20hwj1v164633332323233323233323363323232323332333g32636332314xs4sv4qv4nw4f3k9"

func TestAGhostInALinkIsRacedAndOutlivesAReload(t *testing.T) {
	h, b := staticHost(t), newTab(t)
	check(t, b.page.Navigate(h.URL+ghostLink))
	b.waitForGame()
	b.find("Иван challenges you")
	b.activate("Play")
	b.waitForScene("hud")
	b.tapWord("flow")
	b.find("You, 100 points")
	b.reload()
	b.find("You, 100 points")
	b.find("Иван, ")
	b.picture("ghost")
}
