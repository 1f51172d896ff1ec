package game

import (
	"slices"
	"strings"

	"wooords/dictionary"
)

// A word that is newer than a log's dictionary goes in an addendum: a second log
// on the same clock, at the first version that has the word. Raising the log
// itself would hide all of it from a device that has not been updated, and change
// how its earlier moves are read.
//
// Its device's name has addendumSuffix, so that it never passes for an extension of the log.
const addendumSuffix = "+"

func (h Header) isAddendum() bool {
	return h.Dictionary > 1 && strings.HasSuffix(h.Device, addendumSuffix)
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
	addendum.Device, addendum.Dictionary = addendum.Device+addendumSuffix, version
	run := r.Run()
	if i := slices.IndexFunc(run, func(log Log) bool { return log.Header == addendum.Header }); i >= 0 {
		addendum = run[i]
	}
	addendum.Clock = max(addendum.Clock, r.now()) // another window's may be ahead
	event.At = addendum.Clock
	addendum.Events = append(addendum.Events, event)
	return r.open(run.Merge(Run{addendum}), r.Header().Device)
}
