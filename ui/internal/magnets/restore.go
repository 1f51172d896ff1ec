package magnets

import (
	"math"
	"slices"

	"wooords/dictionary"
	"wooords/ui/internal/geom"
)

// Restore reads a saved door, and reports whether it is a sound one of these
// letters. The result shares nothing with saved, and no finger is on it.
func Restore(saved Door, letters dictionary.Word) (*Door, bool) {
	d := &Door{Magnets: saved.Magnets, Area: saved.Area, Throws: saved.Throws}
	for _, row := range saved.Rows {
		d.Rows = append(d.Rows, Row{slices.Clone(row.Magnets), row.Centre, slices.Clone(row.Scored)})
	}
	if d.Area != usable(d.Area) || !d.soundMagnets(letters) || !d.soundRows() {
		return nil, false
	}
	d.settle(0) // a magnet may have been in the air
	for i := range d.Magnets {
		d.fit(&d.Magnets[i])
	}
	return d, true
}

// soundMagnets asks that each number be within its range, which NaN never is.
func (d *Door) soundMagnets(letters dictionary.Word) bool {
	const fastest = 100 * largestDoor // points a second, more than the spring can give
	keys := 0
	for i, m := range d.Magnets {
		if m.Key {
			keys++
		}
		sound := m.Letter == letters.At(i) && d.onDoor(m.Home) && d.onDoor(m.Pos) &&
			m.Vel.Distance(geom.Point{}) <= fastest &&
			math.Abs(m.Tilt) <= maxTilt && math.Abs(m.Angle) <= maxTilt &&
			0 <= m.Size && m.Size <= largestDoor && 0 <= m.Lift && m.Lift <= 1
		if !sound {
			return false
		}
	}
	return keys == 1
}

func (d *Door) soundRows() bool {
	var used set
	for _, row := range d.Rows {
		if len(row.Magnets) == 0 || !d.onDoor(row.Centre) {
			return false
		}
		for _, m := range row.Magnets {
			if m < 0 || m >= Count || used.has(m) {
				return false
			}
			used = used.with(m)
		}
	}
	return true
}

func (d *Door) onDoor(p geom.Point) bool { return d.room(0, 0).Encloses(geom.Around(p, 0, 0)) }
