package ui

import (
	"cmp"

	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/ui/internal/online"
)

// connect picks the server: the command line's, then the player's, then the build's.
func (g *Game) connect() {
	server := cmp.Or(g.config.Server, g.stage.Player.Settings().Server, g.config.DefaultServer)
	if server == online.NoServer {
		server = ""
	}
	g.stage.Online.Connect(tidyAddress(server))
}

// tidyAddress leaves a bad address as it is, for each request to explain.
func tidyAddress(address string) string {
	tidy, _ := client.ParseAddress(address)
	return cmp.Or(tidy, address)
}

// syncProgress waits for the history, so that a launch has the disk to itself.
func (g *Game) syncProgress(f frame) {
	if g.history.read && !g.erasing {
		g.stage.Online.Update(f.now, g.controls.inBackground)
	}
}

// SignInGameCenter proves the player's Game Center identity to
// Config.DefaultServer, whenever that is in use. It is safe from any goroutine.
func (g *Game) SignInGameCenter(proof protocol.GameCenterProof) {
	g.config.Jobs.Post(func() { g.stage.Online.SignIn(tidyAddress(g.config.DefaultServer), proof) })
}
