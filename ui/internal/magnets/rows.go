package magnets

import (
	"errors"
	"slices"

	"wooords/dictionary"
)

// The reasons why a letter cannot be typed.
var (
	ErrNoSuchLetter = errors.New("no magnet has that letter")
	ErrLetterInUse  = errors.New("that letter is already in the row")
)

// Word returns what a row spells.
func (d *Door) Word(row int) dictionary.Word {
	var word dictionary.Word
	for _, m := range d.Rows[row].Magnets {
		word = word.Append(d.Magnets[m].Letter)
	}
	return word
}

// Whole reports whether a row is closed up, with no gap open for a held magnet.
func (d *Door) Whole(row int) bool {
	return d.hand.slot.kind != inRow || d.hand.slot.row != row
}

// MarkScored notes that a row's word has scored.
func (d *Door) MarkScored(row int) {
	d.Rows[row].Scored = append(d.Rows[row].Scored, d.Word(row))
}

// Scored reports whether what a row spells now was scored by that row.
func (d *Door) Scored(row int) bool {
	return slices.Contains(d.Rows[row].Scored, d.Word(row))
}

// Active returns the index of the active row, or -1 if there is no row.
func (d *Door) Active() int { return len(d.Rows) - 1 }

// RowOf returns the row that a magnet is in, or -1, and its place there.
func (d *Door) RowOf(magnet int) (row, index int) {
	for row := range d.Rows {
		if index := slices.Index(d.Rows[row].Magnets, magnet); index >= 0 {
			return row, index
		}
	}
	return -1, -1
}

func (d *Door) isLoose(magnet int) bool {
	row, _ := d.RowOf(magnet)
	return row < 0
}

// Type sends a magnet with a letter to the end of the active row.
func (d *Door) Type(letter byte) error {
	d.LetGo()
	// A loose magnet is best, then one from another row.
	best, err := -1, ErrNoSuchLetter
	for i, m := range d.Magnets {
		if m.Letter != letter {
			continue
		}
		err = ErrLetterInUse
		if row, _ := d.RowOf(i); row < 0 {
			best = i
			break
		} else if row != d.Active() && best < 0 {
			best = i
		}
	}
	if best < 0 {
		return err
	}
	d.appendToActive(best)
	return nil
}

// Backspace sends the active row's last magnet home, and reports whether there was one.
func (d *Door) Backspace() bool {
	d.LetGo()
	if len(d.Rows) == 0 {
		return false
	}
	row := d.Rows[d.Active()].Magnets
	d.sendHome(row[len(row)-1])
	return true
}

// Clear breaks up the active row.
func (d *Door) Clear() {
	d.LetGo()
	if len(d.Rows) == 0 {
		return
	}
	var freed set
	for _, m := range d.Rows[d.Active()].Magnets {
		freed = freed.with(m)
	}
	d.Rows = d.Rows[:d.Active()]
	d.settle(freed)
}

func (d *Door) appendToActive(magnet int) {
	if row, index := d.RowOf(magnet); row >= 0 {
		d.remove(row, index)
	}
	if len(d.Rows) == 0 {
		d.Rows = append(d.Rows, Row{Centre: d.WritingLine()})
	}
	active := &d.Rows[d.Active()]
	active.Magnets = append(active.Magnets, magnet)
	d.settle(0)
}

func (d *Door) sendHome(magnet int) {
	row, index := d.RowOf(magnet)
	d.remove(d.activate(row), index)
	d.settle(set(0).with(magnet))
}

// activate makes a row the active one, and returns its new index.
func (d *Door) activate(row int) int {
	moved := d.Rows[row]
	d.Rows = append(slices.Delete(d.Rows, row, row+1), moved)
	return d.Active()
}

// remove takes a magnet out of a row, and the row away if that empties it.
func (d *Door) remove(row, index int) {
	d.Rows[row].Magnets = slices.Delete(d.Rows[row].Magnets, index, index+1)
	if len(d.Rows[row].Magnets) == 0 {
		d.Rows = slices.Delete(d.Rows, row, row+1)
	}
}
