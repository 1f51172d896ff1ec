package session

import (
	"errors"
	"slices"

	"wooords/game"
	"wooords/internal/rules/ghost"
	"wooords/internal/rules/mode"
	"wooords/internal/rules/stats"
	"wooords/puzzles"
)

// A GhostRace is how the player stands against the ghosts of one puzzle.
type GhostRace struct {
	// Rivals has the latest first.
	Rivals []Rival
	// Begun is set once the player has a word, and Finished once they can gain no more.
	Begun, Finished bool
	// StandsIn is set if a challenge with the same letters is played, because the level is locked.
	StandsIn bool
	// Obstacle is why the puzzle cannot be opened now, or nil.
	Obstacle error
}

// A Rival is a friend's challenge, with a name that is fit to show.
type Rival struct {
	ghost.Link
	// Mine is the player's own score, by the ghost's rules.
	Mine int
}

// ErrPlayed is the obstacle to a second game on the same racks, which would know the words.
var ErrPlayed = errors.New("you have played these racks")

// Race returns how the open round stands against its ghosts. It has none if they are turned off, nor in practice.
func (p *Player) Race() GhostRace {
	header := p.Header()
	if p.round == nil || p.settings.HideGhosts || header.Practice && !p.InKnownDeal() {
		return GhostRace{}
	}
	open := header.Puzzle
	if p.Mode().Dealt() {
		open = mode.PastJamID(header.Seed)
	}
	race := GhostRace{Begun: stats.Begun(p.Result()), Finished: p.Over() || !p.Mode().Dealt() && p.Result().Complete()}
	for _, kept := range p.keptGhosts() {
		if len(race.Rivals) < maxRivals && p.Venue(kept.Record()) == open {
			race.Rivals = append(race.Rivals, p.rival(kept.Link, p.round.Run(), p.Result()))
		}
	}
	return race
}

// RaceOf returns how the player stands against the ghosts that have a record, whether or not its puzzle is open.
func (p *Player) RaceOf(record puzzles.ID) (race GhostRace) {
	for _, kept := range p.keptGhosts() {
		if kept.Record() != record {
			continue
		}
		venue := p.Venue(record)
		run, result := p.withoutNewer(p.progress.record(venue).Ranked), p.Summary()[venue].Ranked
		race.Begun, race.Finished, race.StandsIn = stats.Begun(result), stats.Finished(result), venue != record
		switch known := p.jam.known; {
		case !mode.Of(record).Past:
			_, race.Obstacle = p.Find(venue)
		case known != nil && known.Header().Seed == kept.Ghost.Seed():
			run, result = known.Run(), known.Result()
			race.Begun, race.Finished = stats.Begun(result), known.Over()
		case len(run) > 0 || !kept.Answer.IsZero():
			result.Rules, result.Score = kept.Ghost.Rules(), max(result.Score, kept.Answer.Score())
			race.Begun, race.Finished, race.Obstacle = true, true, ErrPlayed
		}
		race.Rivals = append(race.Rivals, p.rival(kept.Link, run, result))
	}
	return race
}

func (p *Player) rival(link ghost.Link, run game.Run, result game.Result) Rival {
	rival := Rival{p.veiled(link, result), result.Score}
	if len(run) > 0 && !mode.Of(link.Puzzle).Dealt() && (result.Rules != link.Ghost.Rules() || run[0].Puzzle != link.Puzzle) {
		judged, _ := link.Ghost.Judge(playedAs(link.Puzzle, run), p.words()) // a run that cannot be replayed scores nothing
		rival.Mine = judged.Score
	}
	return rival
}

// BeginRace opens the puzzle of the ghosts that have a record.
func (p *Player) BeginRace(record puzzles.ID) error {
	race := p.RaceOf(record)
	switch {
	case len(race.Rivals) == 0:
		return errors.New("that challenge is no longer kept")
	case race.Obstacle != nil:
		return race.Obstacle
	}
	p.MarkRaced(record)
	link := race.Rivals[0].Link
	if mode.Of(record).Past {
		return p.beginKnownDeal(link.Ghost.Seed())
	}
	return p.Begin(p.Venue(record))
}

// MarkRaced takes the ghosts that have a record off the list of those waiting.
func (p *Player) MarkRaced(record puzzles.ID) {
	if slices.ContainsFunc(p.keptGhosts(), func(k keptGhost) bool { return !k.Raced && k.Record() == record }) {
		p.editGhosts(record, func(k *keptGhost) { k.Raced = true })
	}
}

// Venue returns the record in which a friend's run of a puzzle is raced. A star on a locked level
// would carry the player past all before it, so its letters are played as a challenge.
func (p *Player) Venue(id puzzles.ID) puzzles.ID {
	if id.Level() == 0 || stats.Begun(p.Summary()[id].Ranked) {
		return id
	}
	standIn := ghost.StandIn(id)
	if !p.Summary().Open(id) || stats.Begun(p.Summary()[standIn].Ranked) {
		return standIn
	}
	return id
}

// playedAs returns a run's moves as if they were made in another puzzle with the same letters.
func playedAs(id puzzles.ID, run game.Run) game.Run {
	run = slices.Clone(run)
	for i := range run {
		run[i].Puzzle = id
	}
	return run
}
