package social

import (
	"cmp"
	"context"
	"errors"

	"wooords/game"
	"wooords/internal/rules/mode"
	"wooords/internal/session"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/online"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/view"
)

const boardPageSize = 20

type leaderboard struct {
	menu.ScreenOf[protocol.BoardQuery]
	player *session.Player
	online *online.Service
	scenes *scene.Stack

	page enquiry[protocol.Page]
	// seeking is set until the list has been scrolled to the player.
	seeking bool
}

func (l *leaderboard) Load(restored bool) {
	l.online.SyncNow()
	l.fetch(l.Arg)
	l.seeking = l.seeking && !restored // a relaunch keeps the list where it was
}

func (l *leaderboard) Update(t scene.Time, _ scene.Status) { l.page.update(t.Real) }

func (l *leaderboard) fetch(query protocol.BoardQuery) {
	query.Limit = boardPageSize
	l.Arg, l.seeking = query, query.View == protocol.ViewAround
	l.page.begin(l.online, func(ctx context.Context, c *client.Client) (protocol.Page, error) {
		return c.Board(ctx, query)
	}, l.show)
}

func (l *leaderboard) show() {
	l.Refresh()
	if l.seeking && len(l.page.answer.Entries) > 0 {
		l.seeking = false
		l.ShowSelected()
	}
}

// note stands in for the entries while there are none.
func (l *leaderboard) note() string {
	return cmp.Or(l.page.excuse("Fetching the board…", l.whyNone), "Nobody is on this board yet.")
}

func (l *leaderboard) whyNone(err error) string {
	if errors.Is(err, protocol.ErrBadRequest) && l.Arg.Board.IsWords() {
		return "The server is older than the game, and has no such board yet."
	}
	return whyOffline(err)
}

// turnTo shows another page, view or board from its top.
func (l *leaderboard) turnTo(board protocol.BoardID, v protocol.View, offset int) view.Action {
	return func() {
		l.ScrollToTop()
		l.fetch(protocol.BoardQuery{Board: board, View: v, Offset: offset})
	}
}

func (l *leaderboard) Model() view.Model {
	q, puzzle, page := l.Arg, l.Arg.Board.Puzzle(), l.page.answer
	names := newNameReader(l.player, l.online.Status().Account, q.Board)
	frozen := ""
	if page.Mine != nil {
		frozen = frozenText(l.player, q.Board, names.me.Player, page.Entries...)
	}
	// Only the views of the first release lead to the unhurried board.
	byScore, unhurried := protocol.WordsBoard(puzzle), protocol.UnhurriedBoard(puzzle)
	model := view.Model{
		"name":           view.Text(boardTitle(q.Board)),
		"best":           view.Text(personalBest(l.player, q.Board)),
		"place":          view.Text(placeText(l.online.Status(), puzzle, page.Mine)),
		"note":           view.Text(l.note()),
		"frozen":         view.Text(frozen),
		"connected":      view.Flag(l.online.Server() != ""),
		"is-daily":       view.Flag(mode.Of(puzzle).Dated),
		"by-score":       view.Flag(q.Board != unhurried),
		"unhurried":      view.Flag(q.Board == unhurried),
		"show-score":     l.turnTo(byScore, q.View, 0),
		"show-unhurried": l.turnTo(unhurried, q.View, 0),
		"paged":          view.Flag(page.Earlier || page.Later),
		"at-first":       view.Flag(!page.Earlier),
		"at-last":        view.Flag(!page.Later),
		"earlier":        l.turnTo(q.Board, q.View, q.Offset-boardPageSize),
		"later":          l.turnTo(q.Board, q.View, q.Offset+boardPageSize),
		"entries":        view.ListOf(page.Entries, func(entry protocol.Entry) entryRow { return l.entryRow(entry, names) }),
	}
	for _, v := range []protocol.View{protocol.ViewTop, protocol.ViewAround, protocol.ViewFriends} {
		model[string(v)], model["show-"+string(v)] = view.Flag(q.View == v), l.turnTo(q.Board, v, 0)
	}
	return model
}

type entryRow struct {
	Rank, Player, Score, Detail view.Text
	NearTop, Mine, Crown        view.Flag
	Show                        view.Action
}

func (l *leaderboard) entryRow(entry protocol.Entry, names nameReader) entryRow {
	mine := entry.Player == names.me.Player
	detail := phrase.Count(entry.Words, "word")
	if entry.Hints > 0 {
		detail += " · " + phrase.Count(entry.Hints, "hint")
	}
	score := entry.Score
	if l.Arg.Board == protocol.IQBoard {
		detail = phrase.Count(score, "point") + " · " + phrase.Count(entry.Words, "word")
		score, _ = game.WordIQ(score)
	}
	if mine {
		detail = "You · " + detail
	}
	return entryRow{
		Rank:    parts.Number(entry.Rank),
		Player:  view.Text(names.nameOf(entry)),
		Score:   parts.Number(score),
		Detail:  view.Text(detail),
		NearTop: entry.Rank < 100,
		Crown:   view.Flag(entry.Crown),
		Mine:    view.Flag(mine),
		Show:    showEntry(l.scenes, l.Arg.Board, entry),
	}
}
