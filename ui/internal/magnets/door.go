// Package magnets is the fridge door without its looks: where nine magnets
// lie, the rows they form, and how fingers and keys move them.
//
// Each change ends by settling the door, which gives every magnet a place that
// is inside it and clear of the others. Motion then only follows those places.
// Coordinates start at the door's top left corner.
package magnets

import (
	"slices"

	"wooords/dictionary"
	"wooords/ui/internal/geom"
)

//go:generate go tool msgp -io=false -tests=false
//msgp:shim dictionary.Word as:uint64 using:uint64/dictionary.Word

// Count is the number of magnets.
const Count = 9

// A Magnet is one letter.
type Magnet struct {
	Letter byte `msg:"letter"`
	// Key is set on every magnet that has the key letter, since any of them will do.
	Key bool `msg:"key"`

	// Home and Tilt are how it lies when it is in no row.
	Home geom.Point `msg:"home"`
	Tilt float64    `msg:"tilt"`

	// The rest is how it looks now, on its way to its place.
	Pos   geom.Point `msg:"pos"`
	Vel   geom.Point `msg:"vel"`
	Angle float64    `msg:"angle"`
	Size  float64    `msg:"size"`
	// Lift runs from 0 on the door to 1 under a finger.
	Lift float64 `msg:"lift"`
}

// A Row is magnets side by side.
type Row struct {
	Magnets []int      `msg:"magnets"`
	Centre  geom.Point `msg:"centre"`
	// Scored holds the words that this row has scored as it grew and shrank.
	Scored []dictionary.Word `msg:"scored"`
}

// A Door is the door and its magnets. The exported fields are its saved
// state, for reading only.
type Door struct {
	Magnets [Count]Magnet `msg:"magnets"`
	// Rows ends with the active row, which is the one last changed.
	Rows []Row      `msg:"rows"`
	Area geom.Point `msg:"door"`
	// Throws seeds the next scatter.
	Throws uint64 `msg:"throws"`

	hand hand
	// original is nil until the door is resized, and again once the player moves a loose magnet.
	original *original
}

// clone returns the saved state alone, sharing nothing with d.
func (d *Door) clone() *Door {
	return &Door{Magnets: d.Magnets, Rows: cloneRows(d.Rows), Area: d.Area, Throws: d.Throws}
}

func cloneRows(rows []Row) (cloned []Row) {
	for _, row := range rows {
		cloned = append(cloned, Row{slices.Clone(row.Magnets), row.Centre, slices.Clone(row.Scored)})
	}
	return cloned
}

// Deal returns a door of the given size with nine letters scattered on it.
func Deal(letters dictionary.Word, key byte, door geom.Point, seed uint64) *Door {
	door = usable(door)
	d := &Door{Area: door, Throws: seed}
	for i := range d.Magnets {
		d.Magnets[i] = Magnet{Letter: letters.At(i), Key: letters.At(i) == key, Pos: door.Mul(0.5)}
	}
	d.Scatter()
	return d
}

// A set is a set of magnets, one bit each.
//
//msgp:ignore set
type set uint16

func (s set) has(magnet int) bool { return s&(1<<magnet) != 0 }
func (s set) with(magnet int) set { return s | 1<<magnet }
