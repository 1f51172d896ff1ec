package judge

import (
	"time"

	"wooords/game"
	"wooords/net/protocol"
)

// Any stretch of play may hold paceBurst words, and one more for each
// paceInterval of its length. No single gap says anything: FLOW, FLOWER and
// FLOWERS can fall in one frame.
const (
	paceBurst    = 15
	paceInterval = time.Second / 4
)

// checkPace refuses a log if any stretch of it has too many words. Hints and
// skips do not count: they earn nothing, and a held key may repeat them.
func checkPace(events []game.Event) *protocol.Refusal {
	// The worst stretch that ends at a word starts where the player last fell behind the steady pace.
	var start time.Duration
	words := 0
	for _, event := range events {
		if event.Kind != game.WordEvent {
			continue
		}
		length := event.At - start
		if length < 0 {
			return nil // out of order, which the rules refuse
		}
		if length >= time.Duration(words)*paceInterval {
			start, length, words = event.At, 0, 0
		}
		words++
		if words > paceBurst+int(length/paceInterval) {
			return refuse(protocol.CauseInhumanPace, "%d words in %.1f seconds is faster than anyone plays", words, length.Seconds())
		}
	}
	return nil
}
