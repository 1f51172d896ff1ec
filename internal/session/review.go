package session

import (
	"maps"

	"wooords/dictionary"
	"wooords/game/profile"
	"wooords/internal/jobs"
	"wooords/internal/save"
	"wooords/puzzles"
)

// A Review replays the records that the disk, another window or another device
// has added to the history. At launch that is all of them, so it runs as a job.
type Review struct {
	history   *save.Follower
	dict      *dictionary.Dictionary
	replayed  map[puzzles.ID]bool
	standings profile.Summary
}

// Behind reports whether there is anything to review.
func (p *Player) Behind() bool {
	return p.progress.history.Behind() || p.progress.history.History != p.store.History()
}

// NewReview returns a review to be run in a job, and then accepted.
func (p *Player) NewReview() *Review {
	if history := p.store.History(); history != p.progress.history.History { // another window has started afresh
		p.progress = newProgress(history)
		p.KeepRound()
	}
	return &Review{history: p.progress.history, dict: p.words(), replayed: map[puzzles.ID]bool{}, standings: profile.Summary{}}
}

// Run is slow, and safe from any goroutine.
func (r *Review) Run() {
	const recordsPerTurn = 16
	for id := range r.history.TakeNews() {
		r.replay(id)
		if len(r.replayed)%recordsPerTurn == 0 {
			jobs.Yield()
		}
	}
}

func (r *Review) replay(id puzzles.ID) {
	r.replayed[id] = true
	maps.Copy(r.standings, profile.Summarise(r.history.Part(id), r.dict))
}

// Accept takes in a review that has been run, unless the player has started afresh since.
func (p *Player) Accept(r *Review) {
	if r.history != p.progress.history || p.loaded && len(r.replayed) == 0 {
		return
	}
	for id := range p.progress.opened {
		if r.replayed[id] {
			r.replay(id) // a move may have overtaken the job
		}
	}
	earnedHere := p.untoldAchievements()
	p.progress.update(r.standings)
	p.loaded = true
	p.NewAchievements() // what was earned elsewhere is no news
	for _, a := range earnedHere {
		delete(p.progress.told, a.Name)
	}
	if r.replayed[p.Header().Puzzle] {
		p.catchUp()
	}
	p.revision++
}
