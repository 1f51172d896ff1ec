package progress

import (
	"wooords/internal/rules/stats"
	"wooords/internal/session"
	"wooords/ui/internal/screens/parts"
	"wooords/ui/internal/view"
)

type achievements struct{ player *session.Player }

type achievementRow struct {
	Name, Task, Have, Need view.Text
	Earned                 view.Flag
	Progress               view.Share
}

func (c achievements) Model() view.Model {
	all, earned := c.player.Stats().Achievements(), 0
	for _, a := range all {
		if a.Earned() {
			earned++
		}
	}
	return view.Model{
		"earned-count": parts.Number(earned),
		"count":        parts.Number(len(all)),
		"achievements": view.ListOf(all, func(a stats.Achievement) achievementRow {
			return achievementRow{
				Name:     view.Text(a.Name),
				Task:     view.Text(a.Task),
				Have:     parts.Number(min(a.Have, a.Need)),
				Need:     parts.Number(a.Need),
				Earned:   view.Flag(a.Earned()),
				Progress: view.Share(float64(a.Have) / float64(a.Need)),
			}
		}),
	}
}
