package magnets

import (
	"math"
	"slices"

	"wooords/ui/internal/geom"
)

// tapSlop is how far a finger may wander, in points, before it is dragging.
const tapSlop = 9.0

// A Gesture is what a finger turned out to have done.
type Gesture uint8

// The gestures.
const (
	Nothing    Gesture = iota
	Touched            // a finger came down on a magnet
	TappedIn           // a loose magnet went to the active row
	TappedOut          // a magnet in a row went home
	TappedDoor         // the bare door was tapped; the caller may Clear
	Snapped            // a dragged magnet joined a row
	Dropped            // a dragged magnet was left loose
)

// A hand is the fingers on the door. Any of them may tap, so that two thumbs
// can overlap, but only one drags, and then the others do nothing.
type hand struct {
	fingers  []finger
	dragging bool // fingers[0] is, and no other finger is kept
	slot     slot // where the dragged magnet would snap
}

type finger struct {
	id     int
	magnet int // or -1 on the bare door
	start  geom.Point
	grip   geom.Point // from the finger to the magnet's centre
}

func (h *hand) holds(magnet int) bool { return h.dragging && h.fingers[0].magnet == magnet }

func (h *hand) touches(magnet int) bool {
	return slices.ContainsFunc(h.fingers, func(f finger) bool { return f.magnet == magnet })
}

func (h *hand) find(id int) int {
	return slices.IndexFunc(h.fingers, func(f finger) bool { return f.id == id })
}

// Held returns the magnet being dragged, or -1.
func (d *Door) Held() int {
	if !d.hand.dragging {
		return -1
	}
	return d.hand.fingers[0].magnet
}

// Press puts a finger on the door.
func (d *Door) Press(id int, at geom.Point) Gesture {
	if d.hand.find(id) >= 0 {
		d.LetGo() // its release went missing
	}
	magnet := d.magnetAt(at)
	switch {
	case d.hand.dragging, d.hand.touches(magnet):
		return Nothing
	case magnet < 0:
		// Beside another finger, a touch on the bare door is a palm or a slip.
		if len(d.hand.fingers) == 0 {
			d.hand.fingers = append(d.hand.fingers, finger{id: id, magnet: -1, start: at})
		}
		return Nothing
	}
	reach := geom.Around(geom.Point{}, d.Size(), d.Size())
	d.hand.fingers = slices.DeleteFunc(d.hand.fingers, func(f finger) bool { return f.magnet < 0 })
	d.hand.fingers = append(d.hand.fingers, finger{id, magnet, at, reach.Nearest(d.Place(magnet).Centre().Sub(at))})
	return Touched
}

// magnetAt goes by where magnets will rest, so that one flying past does not
// catch a quick tap meant for another. A near miss counts as a hit.
func (d *Door) magnetAt(at geom.Point) int {
	const nearMiss = 8
	found, nearest := -1, math.Inf(1)
	for i := range d.Magnets {
		place := d.Place(i)
		if distance := place.Centre().Distance(at); distance < nearest && place.Inset(-nearMiss, -nearMiss).Contains(at) {
			found, nearest = i, distance
		}
	}
	return found
}

// Drag moves a finger.
func (d *Door) Drag(id int, to geom.Point) {
	i := d.hand.find(id)
	if i < 0 {
		return
	}
	f := d.hand.fingers[i]
	if !d.hand.dragging {
		if f.start.Distance(to) <= tapSlop {
			return
		}
		if f.magnet < 0 {
			d.hand.fingers = slices.Delete(d.hand.fingers, i, i+1)
			return
		}
		d.hand.fingers, d.hand.dragging = append(d.hand.fingers[:0], f), true
		d.pullOut(f.magnet)
	}
	m := &d.Magnets[f.magnet]
	m.Pos, m.Vel = to.Add(f.grip), geom.Point{}
	d.keepOnDoor(m)
	d.hand.slot = d.slotFor(f.magnet)
}

// Release lifts a finger.
func (d *Door) Release(id int, at geom.Point) Gesture {
	d.Drag(id, at)
	i := d.hand.find(id)
	if i < 0 {
		return Nothing
	}
	magnet := d.hand.fingers[i].magnet
	if d.hand.dragging {
		slot := d.hand.slot
		d.hand = hand{}
		return d.drop(magnet, slot)
	}
	d.hand.fingers = slices.Delete(d.hand.fingers, i, i+1)
	if magnet < 0 {
		return TappedDoor
	}
	if row, _ := d.RowOf(magnet); row >= 0 {
		d.sendHome(magnet)
		return TappedOut
	}
	d.appendToActive(magnet)
	return TappedIn
}

// LetGo ends every gesture. A dragged magnet springs home.
func (d *Door) LetGo() {
	held := d.Held()
	d.hand = hand{}
	if held >= 0 {
		d.settle(set(0).with(held))
	}
}
