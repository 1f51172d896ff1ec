package protocol

import (
	"time"

	"wooords/dictionary"
	"wooords/puzzles"
)

// A FriendPuzzle names a friend and a puzzle. For an invitation that may be a room.
type FriendPuzzle struct {
	Player PlayerID   `json:"player"`
	Puzzle puzzles.ID `json:"puzzle"`
}

// A FriendQuery names a friend.
type FriendQuery struct {
	Player PlayerID `json:"player"`
}

// FriendRuns are a friend's best game of Jam and their latest runs, the latest first.
// Challenges are left out, since their letters are the maker's to pass on.
type FriendRuns struct {
	Runs []RunSummary `json:"runs,omitempty"`
}

// A RunSummary is what a puzzle's [WordsBoard] shows of a run.
type RunSummary struct {
	Puzzle puzzles.ID `json:"puzzle"`
	Score  int        `json:"score"`
	Words  int        `json:"words"`
	Crown  bool       `json:"crown,omitempty"`
}

// A FriendRun is a friend's ranked run of a puzzle, or their best game of Jam.
// It is empty, whatever the reason, unless the asker could see it on their friends' page of the board.
type FriendRun struct {
	Summary RunSummary `json:"summary,omitzero"`
	// Ghost is its times and points as text, which has no word. It is "" if the run cannot be raced.
	Ghost string `json:"ghost,omitempty"`
	// AwaitsYours and AwaitsTheirs say whose run must end before there is a Comparison. Jam never has one.
	AwaitsYours  bool        `json:"awaitsYours,omitempty"`
	AwaitsTheirs bool        `json:"awaitsTheirs,omitempty"`
	Comparison   *Comparison `json:"comparison,omitempty"`
}

// A Comparison sorts the words of two runs, each list alphabetically. It has no hidden word.
type Comparison struct {
	Both   []dictionary.Word `json:"both,omitempty"`
	Yours  []dictionary.Word `json:"yours,omitempty"`
	Theirs []dictionary.Word `json:"theirs,omitempty"`
	// Withheld counts the words that are left out of Theirs because they could still
	// score for the asker, whose run is complete but not revealed.
	Withheld int `json:"withheld,omitempty"`
}

// Waiting is what a player could take up.
type Waiting struct {
	// Invitations are the latest first.
	Invitations []Invitation  `json:"invitations,omitempty"`
	Rooms       []RoomSummary `json:"rooms,omitempty"`
}

// An Invitation asks a player to a puzzle or a room. Its figures are those of the sender's
// run, and are zero if that is not on the board.
type Invitation struct {
	From Person `json:"from"`
	RunSummary
}

// An ExportedInvitation is one that a player has sent or been sent.
type ExportedInvitation struct {
	From    PlayerID   `json:"from"`
	To      PlayerID   `json:"to"`
	Puzzle  puzzles.ID `json:"puzzle"`
	Expires time.Time  `json:"expires"`
}
