package lobby

import (
	"wooords/internal/rules/room"
	"wooords/ui/internal/stage"
	"wooords/ui/internal/view"
)

// reactions are all that a player can say to the others.
type reactions struct{ rooms *stage.Rooms }

type reactionRow struct {
	Name, Picture view.Text
	Send          view.Action
}

func (r reactions) Model() view.Model {
	return view.Model{"reactions": view.ListOf(room.Reactions, func(reaction room.Reaction) reactionRow {
		face := stage.Faces[reaction]
		return reactionRow{view.Text(face.Text), view.Text(face.Picture), func() { r.rooms.Ask(room.Move{Kind: room.React, Reaction: reaction}) }}
	})}
}
