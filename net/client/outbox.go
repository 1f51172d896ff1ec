package client

import (
	"maps"

	"wooords/internal/rules/mode"
	"wooords/internal/rules/records"
	"wooords/internal/save"
	"wooords/net/protocol"
	"wooords/puzzles"
)

// An outbox is the ledger in memory, and how the history differs from it.
// Only making one and restarting it take time that grows with the history.
type outbox struct {
	save.Ledger
	identity []byte
	history  *save.Follower

	checksum protocol.Digest // of all that the server is thought to hold
	// waiting is true for a record that is due, and false for one put off until later.
	waiting  map[puzzles.ID]bool
	refusals map[puzzles.ID]protocol.Refusal

	// What the save lacks.
	arrived   map[puzzles.ID]bool
	changed   map[puzzles.ID]save.Mark
	restarted bool
}

func newOutbox(contents save.OutboxContents) *outbox {
	o := &outbox{Ledger: contents.Ledger, identity: contents.Identity, history: contents.History.Follow()}
	o.markSaved()
	o.survey()
	for id, mark := range o.Marks {
		if mark.Held != 0 && !o.has(id) && mode.Known(id) {
			o.restart() // the server has what the save has lost
			break
		}
	}
	return o
}

// restart forgets what the server holds, so that both sides show each other everything.
func (o *outbox) restart() {
	o.Revision, o.Marks, o.restarted = 0, map[puzzles.ID]save.Mark{}, true
	o.survey()
}

// survey works out all that follows from the ledger and the history.
func (o *outbox) survey() {
	o.checksum, o.changed = 0, map[puzzles.ID]save.Mark{}
	o.waiting, o.refusals = map[puzzles.ID]bool{}, map[puzzles.ID]protocol.Refusal{}
	for id, mark := range o.Marks {
		o.checksum ^= mark.Held
		o.noteRefusal(id, mark.Refusal)
	}
	o.history.TakeNews()
	for _, id := range o.Waiting(o.history.All()) {
		o.waiting[id] = true
	}
}

// takeNews weighs what has been played since the last call.
func (o *outbox) takeNews() {
	for id := range o.history.TakeNews() {
		o.setMark(id, o.Marks[id])
	}
}

// noteEdition makes every refusal one that may pass, if the server has changed.
// The first release called a puzzle that it lacked impossible.
func (o *outbox) noteEdition(edition protocol.Digest) {
	if edition == o.Edition {
		return
	}
	o.Edition = edition
	for id := range o.copyRefusals() {
		mark := o.Marks[id]
		mark.Refusal.Cause = protocol.CauseTryLater
		o.setMark(id, mark)
	}
}

// acknowledge takes the server's word on a record that it was sent. It reports
// whether the server has long had more than that, which no pull will bring again.
func (o *outbox) acknowledge(sent protocol.Record, receipt protocol.Receipt) (missing bool) {
	before := o.Marks[sent.Puzzle]
	mark := save.Mark{Held: receipt.Digest, Judged: sent.Digest()}
	if receipt.Refusal != nil {
		mark.Refusal = protocol.Refusal{Cause: protocol.Cause(plain(string(receipt.Refusal.Cause))), Reason: plain(receipt.Refusal.Reason)}
	}
	o.setMark(sent.Puzzle, mark)
	return receipt.Refusal == nil && mark.Held != 0 && mark.Held == before.Held && mark.Held != mark.Judged
}

// receive takes in the server's copy of a record. One that only a later release
// can read is passed over, but counts towards the checksum.
func (o *outbox) receive(record protocol.Record) {
	if part, err := record.Profile(); err == nil && mode.Known(record.Puzzle) && o.history.Receive(part) {
		o.arrived[record.Puzzle] = true
	}
	mark := o.Marks[record.Puzzle]
	mark.Held = record.Digest()
	o.setMark(record.Puzzle, mark)
}

// setMark is the one place where a record starts or stops waiting.
func (o *outbox) setMark(id puzzles.ID, mark save.Mark) {
	digest := protocol.RecordOf(o.history.Part(id), id).Digest()
	if digest == mark.Held {
		mark = save.Mark{Held: digest}
	}
	if before := o.Marks[id]; mark != before {
		o.checksum ^= before.Held ^ mark.Held
		o.Marks[id], o.changed[id] = mark, mark
		o.noteRefusal(id, mark.Refusal)
	}
	if o.has(id) && !mark.Settles(digest) {
		o.waiting[id] = digest != mark.Judged
		return
	}
	delete(o.waiting, id)
	if len(o.waiting) == 0 {
		o.waiting = map[puzzles.ID]bool{} // a map that was once large stays slow to walk
	}
}

func (o *outbox) noteRefusal(id puzzles.ID, refusal protocol.Refusal) {
	if refusal == (protocol.Refusal{}) {
		delete(o.refusals, id)
	} else {
		o.refusals[id] = refusal
	}
}

func (o *outbox) copyRefusals() map[puzzles.ID]protocol.Refusal {
	if len(o.refusals) == 0 {
		return nil
	}
	return maps.Clone(o.refusals)
}

// retryRefused makes due again the records whose refusal may have passed.
func (o *outbox) retryRefused() {
	for id := range o.waiting {
		o.waiting[id] = true
	}
}

func (o *outbox) unsaved() save.OutboxChange {
	ledger := o.Ledger
	ledger.Marks = o.changed
	return save.OutboxChange{Ledger: ledger, Restart: o.restarted}
}

func (o *outbox) markSaved() {
	o.arrived, o.changed, o.restarted = map[puzzles.ID]bool{}, map[puzzles.ID]save.Mark{}, false
}

func (o *outbox) has(id puzzles.ID) bool {
	_, _, ok := records.Get(o.history.Part(id), id)
	return ok
}
