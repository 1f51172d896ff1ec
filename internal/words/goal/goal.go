// Package goal gives the goal words of letters that no pack fixes. Making a
// challenge and replaying one must agree on them.
package goal

import "wooords/dictionary"

// Words returns, in alphabetical order, the everyday words that some letters and their key make.
func Words(letters dictionary.Word, key byte, dict *dictionary.Dictionary) (goal []dictionary.Word) {
	for _, entry := range dict.Solve(letters, key) {
		if entry.Tier() == dictionary.Goal {
			goal = append(goal, entry.Word())
		}
	}
	return goal
}
