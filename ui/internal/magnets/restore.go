package magnets

import (
	"math"

	"wooords/dictionary"
	"wooords/ui/internal/geom"
)

// Restore reads a saved door, and reports whether it is a sound one of these
// letters. The result shares nothing with saved, and no finger is on it.
func Restore(saved Door, letters dictionary.Word, key byte) (*Door, bool) {
	d := saved.clone()
	if d.Area != usable(d.Area) || !d.soundMagnets(letters) || !d.soundRows() {
		return nil, false
	}
	for i, m := range d.Magnets {
		d.Magnets[i].Key = m.Letter == key // the first release marked only one
	}
	d.settleAtOnce() // a magnet may have been in the air
	return d, true
}

// soundMagnets asks that each number be within its range, which NaN never is.
func (d *Door) soundMagnets(letters dictionary.Word) bool {
	const fastest = 100 * largestDoor // points a second, more than the spring can give
	for i, m := range d.Magnets {
		sound := m.Letter == letters.At(i) && d.onDoor(m.Home) && d.onDoor(m.Pos) &&
			m.Vel.Distance(geom.Point{}) <= fastest &&
			math.Abs(m.Tilt) <= maxTilt && math.Abs(m.Angle) <= maxTilt &&
			0 <= m.Size && m.Size <= largestDoor && 0 <= m.Lift && m.Lift <= 1
		if !sound {
			return false
		}
	}
	return true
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
