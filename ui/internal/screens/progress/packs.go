package progress

import (
	"slices"

	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/session"
	"wooords/puzzles"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/view"
)

type packs struct {
	player *session.Player
	scenes *scene.Stack
}

type packRow struct {
	Name, First, Last, Stars, MostStars view.Text
	Progress                            view.Share
	Locked, Current                     view.Flag
	Choose                              view.Action
}

func (p packs) Model() view.Model {
	summary := p.player.Summary()
	current := packOf(p.player.CurrentLevel())
	return view.Model{"packs": view.ListOf(puzzles.Packs(), func(pack puzzles.Pack) packRow {
		won, stars := packProgress(summary, pack)
		size := pack.Last - pack.First + 1
		return packRow{
			Name:      view.Text(pack.Name),
			First:     parts.Number(pack.First),
			Last:      parts.Number(pack.Last),
			Stars:     parts.Number(stars),
			MostStars: parts.Number(size * game.MaxStars),
			Progress:  view.Share(float64(won) / float64(size)),
			Locked:    view.Flag(!slices.ContainsFunc(parts.Span(pack.First, pack.Last), summary.Unlocked)),
			Current:   pack == current,
			Choose:    func() { p.scenes.Follow(route.Levels.To(pack.First)) },
		}
	})}
}

// packOf returns the pack that a level is in, or the first if there is no such level.
func packOf(level int) puzzles.Pack {
	all := puzzles.Packs()
	return all[max(0, slices.IndexFunc(all, func(p puzzles.Pack) bool { return p.First <= level && level <= p.Last }))]
}

func packProgress(summary profile.Summary, pack puzzles.Pack) (levelsWon, stars int) {
	for level := pack.First; level <= pack.Last; level++ {
		won := summary[puzzles.LevelID(level)].Stars
		levelsWon, stars = levelsWon+min(won, 1), stars+won
	}
	return levelsWon, stars
}
