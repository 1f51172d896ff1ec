package social

import (
	"cmp"
	"context"
	"slices"

	"wooords/internal/rules/mode"
	"wooords/internal/rules/stats"
	"wooords/internal/session"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/puzzles"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/online"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/view"
)

// friend lists the runs of a friend's that can be raced.
type friend struct {
	menu.ScreenOf[route.FriendPuzzle]
	player *session.Player
	online *online.Service
	scenes *scene.Stack

	runs enquiry[[]protocol.RunSummary]
}

type runRow struct {
	Puzzle, Result view.Text
	Crown, Fresh   view.Flag
	Show           view.Action
}

func (f *friend) Load(bool) {
	whose := f.Arg.Player
	f.runs.begin(f.online, func(ctx context.Context, c *client.Client) ([]protocol.RunSummary, error) {
		return c.FriendRuns(ctx, whose)
	}, f.Refresh)
}

func (f *friend) Update(t scene.Time, _ scene.Status) { f.runs.update(t.Real) }

func (f *friend) Model() view.Model {
	var rows view.List[runRow]
	for _, run := range f.runs.answer {
		if id := run.Puzzle; canOpen(f.player, id) {
			fresh := !mode.Of(id).Dealt() && !stats.Begun(f.player.Summary()[id].Ranked)
			rows = append(rows, runRow{
				view.Text(phrase.Puzzle(id)), view.Text(runText(run)), view.Flag(run.Crown), view.Flag(fresh), showFriendRun(f.scenes, f.Arg.Person, id),
			})
		}
	}
	return view.Model{
		"name": view.Text(f.Arg.Name),
		"runs": rows,
		"note": view.Text(cmp.Or(f.runs.excuse("Fetching their runs…", whyNoFriends), "They have no run on the boards, so there is no ghost to race.")),
	}
}

// canOpen reports whether this game has a puzzle that a server has named, and it has come out here.
func canOpen(player *session.Player, id puzzles.ID) bool {
	return mode.Known(id) && !mode.Of(id).Past && mode.IsOut(id, player.Today())
}

func runText(run protocol.RunSummary) string {
	unit := "word"
	if mode.Of(run.Puzzle).Stepped {
		unit = "step"
	}
	return phrase.Count(run.Words, unit) + " · " + phrase.Number(run.Score)
}

func isFriend(me protocol.Account, player protocol.PlayerID) bool {
	return slices.ContainsFunc(me.Friends, func(p protocol.Person) bool { return p.Player == player })
}

// friendName is veiled beside a puzzle that it would spoil, as it is on that puzzle's board.
func friendName(player *session.Player, me protocol.Account, of route.FriendPuzzle) string {
	return newNameReader(player, me, protocol.WordsBoard(of.Puzzle)).nameOf(protocol.Entry{Player: of.Player, Name: of.Name})
}
