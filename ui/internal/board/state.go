package board

import (
	player "wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/magnets"
)

//go:generate go tool msgp -io=false -tests=false -unexported
//msgp:shim puzzles.ID as:string using:string/puzzles.ID
//msgp:replace player.Deal with:savedDeal

// state is the scene as it is saved.
type state struct {
	Deal    player.Deal   `msg:"deal"`
	Door    magnets.Board `msg:"door"`
	Effects effects       `msg:"effects"`
}

type savedDeal struct {
	Puzzle  puzzles.ID `msg:"puzzle"`
	Seed    uint64     `msg:"seed"`
	Attempt int        `msg:"attempt"`
	Rack    int        `msg:"rack"`
}

// effects are the things that play out over the magnets and then go.
type effects struct {
	Sparks []spark `msg:"sparks"`
	// Points rise from the row that scored, Remark explains a refusal, and
	// Cheer marks a big moment.
	Points caption `msg:"points"`
	Remark caption `msg:"remark"`
	Cheer  caption `msg:"cheer"`
}

type spark struct {
	Pos  geom.Point `msg:"pos"`
	Vel  geom.Point `msg:"vel"`
	Size float64    `msg:"size"`
	Spin float64    `msg:"spin"`
	// Life is the seconds left.
	Life float64 `msg:"life"`
	// Colour is 0 for a star, or else confetti in one of the magnets' colours.
	Colour uint8 `msg:"colour"`
}

type caption struct {
	Text  string     `msg:"text"`
	At    geom.Point `msg:"at"`
	Age   float64    `msg:"age"`
	Life  float64    `msg:"life"`
	Bonus bool       `msg:"bonus"`
}

func (b *board) Save() []byte {
	if b.door == nil {
		return nil
	}
	saved, _ := (&state{b.deal, *b.door, b.effects}).MarshalMsg(nil) // only extension types can fail
	return saved
}

// Enter deals afresh unless the saved magnets are those of the round in play.
func (b *board) Enter(saved []byte) {
	var s state
	if _, err := s.UnmarshalMsg(saved); err != nil || s.Deal != b.stage.Player.Deal() {
		return
	}
	if door, ok := magnets.Restore(s.Door, b.stage.Player.Result().Puzzle.Letters); ok {
		b.deal, b.door, b.effects, b.moving = s.Deal, door, s.Effects, true
	}
}
