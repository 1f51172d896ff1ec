package game

import (
	"slices"

	"wooords/dictionary"
)

// A word that is newer than a log's dictionary goes in an addendum: a second log
// with the same origin and clock, at the first version that has the word. Raising
// the log itself would hide all of it from a device that has not been updated, and
// change how its earlier moves are read.

// isAddendumTo reports whether h heads an addendum to the log that other heads.
func (h Header) isAddendumTo(other Header) bool {
	return h.Dictionary > max(other.Dictionary, 1) && h.compareOrigin(other) == 0
}

func (r Run) isAddendum(i int) bool {
	return slices.ContainsFunc(r, func(other Log) bool { return r[i].isAddendumTo(other.Header) })
}

// laterVersionWith returns the first version of the dictionary that has a word
// which this device's log lacks, or 0. A game of dealt racks is one log, and so
// ends with the words that it began with.
func (r *Round) laterVersionWith(word dictionary.Word) int {
	if r.tally().mode.Dealt() {
		return 0
	}
	for version := r.tally().rack.dict.Version() + 1; version <= r.dict.Version(); version++ {
		if _, ok := r.dict.AsOf(version).Lookup(word); ok {
			return version
		}
	}
	return 0
}

// recordInAddendum makes a move that needs a later version of the dictionary.
func (r *Round) recordInAddendum(event Event, version int) error {
	addendum := Log{Header: r.Header()}
	addendum.Dictionary = version
	run := r.Run()
	if i := slices.IndexFunc(run, func(log Log) bool { return log.Header == addendum.Header }); i >= 0 {
		addendum = run[i]
	}
	event.At = r.now()
	addendum.Events, addendum.Clock = append(addendum.Events, event), event.At
	// If this device's log is still empty, the addendum extends it and takes its place.
	return r.open(run.Merge(Run{addendum}), addendum.Device)
}
