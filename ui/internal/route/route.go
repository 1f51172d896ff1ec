// Package route declares every scene of the game, and the type of what each is
// about. The names are those of the files in assets/views. They and the
// arguments' text are saved, so neither may change.
package route

import (
	"wooords/dictionary"
	"wooords/net/protocol"
	"wooords/puzzles"
	"wooords/ui/internal/scene"
)

// Playing.
var (
	// Door is the magnets, and the only scene that is not a view.
	Door = declare("game")
	// HUD remembers whether the results have been shown for finding every word.
	HUD       = declareWith("hud", flag("complete"))
	Tutorial  = declare("tutorial")
	Pause     = declare("pause")
	HowToPlay = declare("how-to-play")
	// Hints remembers the length of word that was chosen.
	Hints       = declareWith("hints", asJSON[int]())
	ConfirmHint = declare("confirm-hint")
	Words       = declare("words")
	Definition  = declareWith("definition", marshalled[dictionary.Word]())
	// Results remembers the names of the souvenirs that were news as it opened.
	Results = declareWith("results", text)
	// Answers remembers whether the bonus words have been asked for.
	Answers       = declareWith("answers", flag("bonus"))
	ConfirmReveal = declare("confirm-reveal")
	Jam           = declare("jam")
)

// Progress.
var (
	// Home is always at the bottom of the stack.
	Home  = declare("home")
	Packs = declare("packs")
	// Levels shows the pack that has a level.
	Levels = declareWith("levels", asJSON[int]())
	// Daily shows the month that has a date, or this month for zero.
	Daily = declareWith("daily", marshalled[puzzles.Date]())
	Stats = declare("stats")
	// Achievements shows every souvenir, and Souvenir the one with an id.
	Achievements = declare("achievements")
	Souvenir     = declareWith("souvenir", text)
	Doors        = declare("doors")
	// NewPack welcomes the player to the pack that has a level.
	NewPack = declareWith("new-pack", asJSON[int]())
)

// Other players. The text of a form is what has been typed so far.
var (
	Challenge      = declare("challenge")
	ChallengeCode  = declareWith("challenge-code", text)
	ChallengeMake  = declareWith("challenge-make", text)
	ChallengeShare = declareWith("challenge-share", challengeCode)
	Leaderboards   = declare("leaderboards")
	Leaderboard    = declareWith("leaderboard", asJSON[protocol.BoardQuery]())
	Rival          = declareWith("rival", asJSON[BoardEntry]())
	Friends        = declare("friends")
	Friend         = declareWith("friend", asJSON[FriendPuzzle]())
	FriendRun      = declareWith("friend-run", asJSON[FriendPuzzle]())
	Together       = declare("together")
	Invite         = declareWith("invite", asJSON[puzzles.ID]())
	AddFriend      = declareWith("add-friend", text)
	Account        = declare("account")
	Rename         = declareWith("rename", text)
	Server         = declareWith("server", text)
	Join           = declareWith("join", text)
	LinkCode       = declareWith("link-code", asJSON[Code]())
	RecoveryCode   = declareWith("recovery-code", asJSON[Code]())
	ConfirmDelete  = declare("confirm-delete")
	ConfirmJoin    = declareWith("confirm-join", asJSON[Joining]())
	Devices        = declare("devices")
	ConfirmRemove  = declareWith("confirm-remove", asJSON[protocol.Device]())
	// Consent asks whether to use a server that the player did not choose, and ConfirmAlias whether to take a Game Center name.
	Consent       = declare("consent")
	ConfirmAlias  = declareWith("confirm-alias", text)
	AccountNotice = declareWith("account-notice", text)
)

// Rooms.
var (
	// Room is the page of the room that is being visited, and RoomHUD is to its door as HUD is to any other.
	Room       = declare("room")
	RoomHUD    = declareWith("room-hud", flag("complete"))
	RoomWords  = declare("room-words")
	RoomInvite = declare("room-invite")
	RoomReact  = declare("room-react")
	// RoomPlayer shows whoever is in a seat.
	RoomPlayer = declareWith("room-player", asJSON[int]())
	RoomNew    = declare("room-new")
	RoomCode   = declareWith("room-code", text)
)

// Ghosts.
var (
	// Ghost offers the ghosts that have a record.
	Ghost = declareWith("ghost", text)
	// ChallengeFrom asks for the player's name and then shares, and ChallengeName only asks.
	ChallengeFrom = declareWith("challenge-from", text)
	ChallengeName = declareWith("challenge-name", text)
)

// A BoardEntry is an entry and the board that it is on.
type BoardEntry struct {
	protocol.Entry
	Board protocol.BoardID `json:"board"`
}

// A FriendPuzzle is a friend and, for a scene about one of their runs, its puzzle.
type FriendPuzzle struct {
	protocol.Person
	Puzzle puzzles.ID `json:"puzzle,omitempty"`
}

// A Code is a link or recovery code that is being shown.
type Code struct {
	Code    string `json:"code"`
	Seconds int    `json:"seconds,omitempty"`
	// Issued is in seconds since 1970, and Devices is how many the account had then.
	Issued  int64 `json:"issued,omitempty"`
	Devices int   `json:"devices,omitempty"`
}

// A Joining is a link or recovery code, and the account that it leads to.
type Joining struct {
	Code  string
	Owner protocol.JoinPreview
}

// Settings.
var (
	Settings      = declare("settings")
	ConfirmAfresh = declare("confirm-afresh")
	// Erasing waits for a fresh start, or shows why there was none.
	Erasing = declareWith("erasing", text)
	Credits = declare("credits")
	// Licence shows the licence of that name, and Notice what it is given.
	Licence = declareWith("licence", text)
	Notice  = declareWith("notice", text)
)

var declared []scene.Route

func declare(name string) scene.Route {
	declared = append(declared, scene.Named(name))
	return scene.Named(name)
}

// All returns every route, for reading only.
func All() []scene.Route { return declared }
