package door

import (
	"time"

	"wooords/dictionary"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/phrase"
	"wooords/ui/internal/theme"
)

// restTime is how long the player must stay on a bonus word for it to be more than met on the way.
const restTime = 700 * time.Millisecond

// A meaningLine is the text under the row: the meaning of the word just made,
// or else the one that the player has paid for, or else the coach's advice.
type meaningLine struct {
	basis meaningBasis
	text  string
	lines []string
	font  canvas.Font
	width float64
	// hint is set for a line that is about no word made.
	hint bool
}

// A meaningBasis is all that a line depends on.
type meaningBasis struct {
	word dictionary.Word
	// cleared is set once the row has gone, so that the line must name its word.
	cleared  bool
	advice   string
	revision int
	room     geom.Point
	scale    float64
}

func (d *door) updateMeaning() {
	if hints := d.player.Result().Meanings; hints != d.meaningsPaid { // a team-mate's takes the line too
		if hints > d.meaningsPaid && d.meaning.basis != (meaningBasis{}) {
			d.made = madeWord{}
		}
		d.meaningsPaid = hints
	}
	d.made.Meant = d.made.Meant || d.table.Quiet >= restTime
	basis := meaningBasis{advice: d.coach.line, revision: d.player.Revision(), room: d.magnets.Area, scale: d.look.TextScale}
	if d.made.Meant && !d.made.Hidden && !d.player.Settings().HideMeanings {
		basis.word, basis.cleared = d.made.Word, d.activeWord() != d.made.Word
	}
	if basis == d.meaning.basis {
		return
	}
	line := meaningLine{basis: basis}
	if basis.word != 0 {
		line.text = d.meanings.First(basis.word, func() { d.meaning.basis = meaningBasis{} })
	}
	if d.player.GivesAway(line.text) {
		line.text = ""
	}
	if line.text != "" && basis.cleared {
		line.text = basis.word.String() + ": " + line.text
	}
	if paid := d.round().Meanings(); line.text == "" && len(paid) > 0 {
		line.text, line.hint = phrase.MeaningHint(paid[len(paid)-1]), true
	}
	if line.text == "" && basis.advice != "" {
		line.text, line.hint = basis.advice, true
	}
	line.set(d.look, d.magnets.WritingLine().Y-d.magnets.Size()/2)
	d.wants.Redraw = d.wants.Redraw || line.text != d.meaning.text
	d.meaning = line
}

// set shrinks a long meaning to two lines, and to a height that is clear of magnets. One of WordNet's can be too long even then, and is cut short.
func (l *meaningLine) set(look *theme.Look, height float64) {
	const most, largest, smallest = 2, 16, 12
	if l.text == "" {
		return
	}
	for size := largest; size >= smallest && (l.lines == nil || len(l.lines) > most || l.height() > height); size-- {
		l.font = look.Hand(float64(size))
		if l.text == l.basis.advice {
			l.font = look.Font(float64(size), true)
		}
		l.lines = look.Fonts.Wrap(l.text, l.font, l.basis.room.X-l.font.Size)
	}
	if len(l.lines) > most {
		l.lines = append(l.lines[:most-1], l.lines[most-1]+"…")
	}
	for _, line := range l.lines {
		l.width = max(l.width, look.Fonts.Width(line, l.font))
	}
}

func (l *meaningLine) height() float64 { return float64(len(l.lines)) * l.font.LineHeight() }

// meaningPlace is under the row, or above it if only that is clear of magnets. It gives way to a caption.
func (d *door) meaningPlace() (place geom.Rect, shown bool) {
	const gap = 10
	row, line := d.made.row(), &d.meaning
	if line.text == "" {
		return place, false
	}
	if line.hint {
		row = geom.Around(d.magnets.WritingLine(), d.magnets.Size(), d.magnets.Size())
	}
	height := line.height()
	at := func(y float64) geom.Rect {
		return geom.Around(d.bounds().Inset(line.width/2, height/2).Nearest(geom.Pt(row.Centre().X, y)), line.width, height)
	}
	place = at(row.Bottom() + gap + height/2)
	if above := at(row.Y - gap - height/2); d.magnetsOver(above) < d.magnetsOver(place) {
		place = above
	}
	if d.table.Refused != 0 && place.Y < offerHeight {
		return place, false
	}
	captioned := d.effects.Points.Text != "" || d.effects.Remark.Text != "" || d.verdict() != ""
	sameSide := (place.Centre().Y < row.Centre().Y) == (d.beside(row).Y < row.Centre().Y)
	return place, !captioned || !sameSide
}

func (d *door) magnetsOver(r geom.Rect) (count int) {
	for i := range d.magnets.Magnets {
		if d.magnets.Place(i).Overlaps(r) {
			count++
		}
	}
	return count
}

func (d *door) drawMeaning(c canvas.Canvas) {
	place, shown := d.meaningPlace()
	if !shown {
		return
	}
	ink := theme.Muted
	if d.meaning.hint {
		ink = theme.Link
	}
	for i, text := range d.meaning.lines {
		c.Text(text, place.At(0.5, (float64(i)+0.5)/float64(len(d.meaning.lines))), canvas.Centre, d.meaning.font, d.look.Palette[ink])
	}
}
