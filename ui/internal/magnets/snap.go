package magnets

import (
	"math"
	"slices"

	"wooords/ui/internal/geom"
)

// How near a dragged magnet's centre must come in order to snap, in magnet sizes.
const (
	reachAcross = 0.95 // beyond the edge of a row or a loose magnet
	reachDown   = 0.7  // above or below its centre line
)

type slotKind uint8

const (
	nowhere slotKind = iota
	inRow
	besideMagnet
)

// A slot is a place that a dragged magnet would snap into.
type slot struct {
	kind slotKind
	row  int // for inRow
	mate int // for besideMagnet
	// index is the place in the row, which beside a magnet is 0 or 1.
	index int
}

// slotFor finds the seam nearest to a point. It goes by the rows as they lie
// closed, or a gap would move the very thing that decides where the gap is.
func (d *Door) slotFor(held int, at geom.Point) slot {
	// By an edge a row can only open one way, so the gap is off its seam. Aiming at it must not lose it.
	if gap, ok := d.Gap(); ok && gap.Inset(0.3*gap.W, 0).Contains(at) {
		return d.hand.slot
	}
	var best slot
	size, nearest := d.Size(), math.Inf(1)
	consider := func(s slot, bounds geom.Rect, length int, handicap float64) {
		across := max(0, bounds.X-at.X, at.X-bounds.Right())
		down := math.Abs(at.Y - bounds.Centre().Y)
		if distance := across + down + handicap; across <= reachAcross*size && down <= reachDown*size && distance < nearest {
			s.index = int(math.Round(geom.Clamp((at.X-bounds.X)/bounds.W, 0, 1) * float64(length)))
			best, nearest = s, distance
		}
	}
	for row := range d.Rows {
		consider(slot{kind: inRow, row: row}, d.RowBounds(row), len(d.Rows[row].Magnets), 0)
	}
	for i, m := range d.Magnets {
		if d.isLoose(i) && i != held {
			// A row within reach wins over a magnet that happens to lie beside it.
			consider(slot{kind: besideMagnet, mate: i}, geom.Around(m.Home, size, size), 1, 2*size)
		}
	}
	return best
}

// opened returns the bounds of the row that dropping into a slot would make,
// and its length. Magnets stay put when one joins at an end, and part when it
// joins in the middle.
func (d *Door) opened(s slot) (bounds geom.Rect, length int) {
	centre, before := d.Magnets[s.mate].Home, 1
	if s.kind == inRow {
		centre, before = d.Rows[s.row].Centre, len(d.Rows[s.row].Magnets)
	}
	centre.X += d.endShift(s.index, before+1)
	return d.rowBounds(centre, before+1), before + 1
}

// endShift is how far the magnet at an index pulls the centre of a row.
func (d *Door) endShift(index, length int) float64 {
	switch half := pitch * d.sizeInRow(length) / 2; index {
	case 0:
		return -half
	case length - 1:
		return half
	}
	return 0
}

// Gap returns the place that the dragged magnet would snap into, if any.
func (d *Door) Gap() (place geom.Rect, ok bool) {
	if d.hand.slot.kind == nowhere {
		return geom.Rect{}, false
	}
	bounds, length := d.opened(d.hand.slot)
	return cell(bounds, d.hand.slot.index, length), true
}

func (d *Door) pullOut(magnet int) {
	row, index := d.RowOf(magnet)
	if row < 0 {
		return
	}
	row = d.activate(row)
	length := len(d.Rows[row].Magnets)
	d.Rows[row].Centre.X -= d.endShift(index, length)
	d.remove(row, index)
	if length == 2 {
		// One magnet is no row. It stays where it is, loose.
		left := &d.Magnets[d.Rows[row].Magnets[0]]
		left.Home, left.Tilt = d.Rows[row].Centre, 0
		d.remove(row, 0)
	}
	d.settle(0)
}

func (d *Door) drop(magnet int, s slot) Gesture {
	d.original = nil
	if s.kind == nowhere {
		d.Magnets[magnet].Home = d.Magnets[magnet].Pos
		d.settle(set(0).with(magnet))
		return Dropped
	}
	bounds, _ := d.opened(s)
	if s.kind == inRow {
		d.activate(s.row)
	} else {
		d.Rows = append(d.Rows, Row{Magnets: []int{s.mate}})
	}
	row := &d.Rows[d.Active()]
	row.Magnets, row.Centre = slices.Insert(row.Magnets, s.index, magnet), bounds.Centre()
	d.settle(0)
	return Snapped
}

// Place returns the square that a magnet is heading for.
func (d *Door) Place(magnet int) geom.Rect {
	place, _ := d.pose(magnet)
	return place
}

func (d *Door) pose(magnet int) (place geom.Rect, angle float64) {
	m, s := &d.Magnets[magnet], d.hand.slot
	row, index := d.RowOf(magnet)
	switch {
	case d.hand.holds(magnet) && s.kind != nowhere:
		return geom.Around(m.Pos, d.Size(), d.Size()), 0
	case d.hand.holds(magnet):
		return geom.Around(m.Pos, d.Size(), d.Size()), m.Tilt
	case s.kind == besideMagnet && s.mate == magnet:
		bounds, length := d.opened(s)
		return cell(bounds, 1-s.index, length), 0
	case row < 0:
		return geom.Around(m.Home, d.Size(), d.Size()), m.Tilt
	case d.Whole(row):
		return cell(d.RowBounds(row), index, len(d.Rows[row].Magnets)), 0
	case index >= s.index:
		index++
	}
	bounds, length := d.opened(s)
	return cell(bounds, index, length), 0
}

func cell(row geom.Rect, index, length int) geom.Rect {
	size := row.H / pitch
	return geom.Around(row.At((float64(index)+0.5)/float64(length), 0.5), size, size)
}
