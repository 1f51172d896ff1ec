package session

import (
	"maps"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/records"
	"wooords/internal/rules/stats"
	"wooords/internal/save"
	"wooords/puzzles"
)

// progress is what a history comes to. The history itself is the store's.
type progress struct {
	history *save.Follower
	summary profile.Summary
	iqValue int
	journey journey
	// opened has the puzzles opened since launch, and played those added to since TakePlayed.
	opened, played map[puzzles.ID]bool
}

func newProgress(history *save.History) progress {
	return progress{
		history: history.Follow(), summary: profile.Summary{}, journey: newJourney(),
		opened: map[puzzles.ID]bool{}, played: map[puzzles.ID]bool{},
	}
}

// add takes in this device's play, at a cost that does not grow with the history.
func (p *progress) add(played profile.Profile, dict *dictionary.Dictionary) {
	for id, part := range records.Parts(played) {
		p.opened[id] = true
		if p.history.Add(records.Filed(part)) {
			p.played[id] = true
		}
		if !mode.Of(id).KeepsBest() { // or else the history may hold some other game
			part = p.history.Part(id)
		}
		hadCrown := p.summary[id].Ranked.Crown()
		p.update(summarise(part, p.history, dict))
		if !hadCrown && p.summary[id].Ranked.Crown() {
			p.journey.crowned = id
		}
	}
}

// summarise counts a game of Jam under its own id, whether or not it is past yet, and so counts it once.
func summarise(part profile.Profile, history *save.Follower, dict *dictionary.Dictionary) profile.Summary {
	if jam := part.BestJam; jam.Played() {
		part = records.PastGame(jam.Log)
		part.Merge(history.Part(mode.PastJamID(jam.Log.Seed)))
	}
	return profile.Summarise(part, dict)
}

func (p *progress) update(standings profile.Summary) {
	for id, standing := range standings {
		p.iqValue += profile.Summary{id: standing}.IQValue() - profile.Summary{id: p.summary[id]}.IQValue()
		p.summary[id], p.journey.stale = standing, true
	}
}

func (p *progress) record(id puzzles.ID) profile.Record {
	record, _, _ := records.Get(p.history.Part(id), id)
	return record
}

// TakePlayed returns what has been played since the last call, if anything.
func (p *Player) TakePlayed() (played profile.Profile, ok bool) {
	if len(p.progress.played) == 0 {
		return profile.Profile{}, false
	}
	defer clear(p.progress.played)
	return p.progress.history.Parts(maps.Keys(p.progress.played)), true
}

// Loaded reports whether the history has arrived.
func (p *Player) Loaded() bool { return p.loaded }

// Summary returns the standing of every puzzle played, for reading only.
func (p *Player) Summary() profile.Summary { return p.progress.summary }

// IsNew reports whether the player has yet to meet the rules, as when a link has brought them past the tutorial.
func (p *Player) IsNew() bool { return !p.settings.Taught && !p.HasPlayed() }

// HasPlayed reports whether any ranked run has been begun.
func (p *Player) HasPlayed() bool {
	for _, standing := range p.progress.summary {
		if stats.Begun(standing.Ranked) {
			return true
		}
	}
	return false
}

// WordIQ returns the player's Word IQ and the way to the next point.
func (p *Player) WordIQ() (iq int, towardsNext float64) { return game.WordIQ(p.progress.iqValue) }

// Stats adds up the history. It is not for every frame.
func (p *Player) Stats() stats.Stats { return statsOf(p.progress.history, p.progress.summary, p.today) }

func statsOf(history *save.Follower, summary profile.Summary, today puzzles.Date) stats.Stats {
	return stats.Of(summary, history.Part(puzzles.JamID).BestJam.Score, today)
}

// Rescored returns the ranked run of an untimed puzzle as a version of the rules scores it.
func (p *Player) Rescored(id puzzles.ID, rules int) game.Result {
	result, _ := game.Rescore(p.withoutNewer(p.progress.record(id).Ranked), puzzles.Puzzle{}, p.words(), rules) // without a run, no score
	return result
}
