package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"wooords/dictionary"
	"wooords/game"
	"wooords/net/protocol"
	"wooords/puzzles"
)

// longestRun is the number of words after which a client becomes a new player.
const longestRun = 30

// A loadPlayer plays one puzzle honestly, and syncs after every word.
type loadPlayer struct {
	conn   *connection
	puzzle puzzles.Puzzle

	log      protocol.Log
	unplayed []dictionary.Word
	revision int64
}

func newLoadPlayer(server string, puzzle puzzles.Puzzle) (*loadPlayer, error) {
	conn, err := newConnection(server)
	return &loadPlayer{conn: conn, puzzle: puzzle}, err
}

// register starts again as a new player, who will find some of the goal words in some order.
func (p *loadPlayer) register() error {
	if err := p.conn.register(); err != nil {
		return err
	}
	p.revision, p.log = 0, protocol.Log{
		Device: "load", Letters: p.puzzle.Letters.String(), Key: string(rune(p.puzzle.Key)),
		Rules: game.RulesVersion, Dictionary: heldDictionary().Version(), Began: puzzles.DateOf(time.Now()),
	}
	for _, i := range rand.Perm(len(p.puzzle.Goal))[:min(len(p.puzzle.Goal), longestRun)] {
		p.unplayed = append(p.unplayed, p.puzzle.Goal[i])
	}
	return nil
}

// submit sends the log with one more word, so every request raises a score.
// Registering takes from the phase's time, but is not counted as a request.
func (p *loadPlayer) submit() (time.Duration, error) {
	if len(p.unplayed) == 0 {
		if err := p.register(); err != nil {
			return 0, err
		}
	}
	// On the board of rules 1, some gaps keep the combo and some break it.
	p.log.Millis += (time.Second + rand.N(2*game.ComboWindow)).Milliseconds()
	p.log.Events = append(p.log.Events, protocol.Event{Kind: game.WordEvent, Millis: p.log.Millis, Word: p.unplayed[0].String(), Input: game.Dragged})
	p.unplayed = p.unplayed[1:]

	record := protocol.Record{Puzzle: p.puzzle.ID, Ranked: []protocol.Log{p.log}}
	answer, latency, err := ask(p.conn, protocol.RouteSync, protocol.Push{Since: p.revision, Records: []protocol.Record{record}})
	if err != nil {
		return 0, err
	}
	var pull protocol.Pull
	switch err := json.Unmarshal(answer, &pull); {
	case err != nil:
		return 0, err
	case len(pull.Receipts) != 1 || pull.Receipts[0].Digest != record.Digest():
		return 0, fmt.Errorf("a log was not kept: %.300q", answer)
	}
	p.revision = pull.Revision
	return latency, nil
}

func (p *loadPlayer) lookAround() (time.Duration, error) { return p.look(protocol.ViewAround) }
func (p *loadPlayer) lookAtTop() (time.Duration, error)  { return p.look(protocol.ViewTop) }

// look only glances at the page, since decoding it would cost more than serving it.
func (p *loadPlayer) look(view protocol.View) (time.Duration, error) {
	page, latency, err := ask(p.conn, protocol.RouteBoard, protocol.BoardQuery{Board: protocol.WordsBoard(p.puzzle.ID), View: view, Limit: 20})
	if err == nil && (!bytes.Contains(page, []byte(`"score"`)) || !bytes.Contains(page, []byte(`"mine"`))) {
		return 0, errors.New("a page lacks its entries or the player's rank")
	}
	return latency, err
}
