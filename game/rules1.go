package game

import "wooords/dictionary"

// rules1 multiplies every word that follows quickly on another.
type rules1 struct{}

func (rules1) multiplier(w madeWord) int {
	switch {
	case w.uncovered > 0:
		return 1
	case w.entry.Word().Len() == dictionary.MaxLength:
		return MaxMultiplier
	case w.sinceLast <= ComboWindow:
		return min(w.lastMultiplier+1, MaxMultiplier)
	}
	return 1
}

// points pays only for the letters that no hint uncovered.
func (rules1) points(w madeWord, multiplier int) int {
	length := w.entry.Word().Len()
	return FaceValue(w.entry) * multiplier * (length - w.uncovered) / length
}

// towardsStars leaves out the plurals, which would be stars for nothing.
func (rules1) towardsStars(w madeWord) int {
	if w.tier != dictionary.Goal && w.entry.AddsS() {
		return 0
	}
	return starValue(w.entry)
}
