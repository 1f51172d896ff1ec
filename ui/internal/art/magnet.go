package art

import (
	"wooords/dictionary"
	"wooords/game"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/theme"
)

// Colours are those that magnets come in.
var Colours = [...]theme.Role{theme.Red, theme.Blue, theme.Green, theme.Purple, theme.Teal, theme.Orange}

// A Magnet is how one magnet looks.
type Magnet struct {
	// Letter is from 'a' to 'z', or 0 for a blank.
	Letter byte
	// Key makes it gold, and round so that it stands out without colour too.
	Key    bool
	Colour theme.Role
	// Value shows the letter's value in a corner.
	Value  bool
	Centre geom.Point
	Size   float64
	Angle  float64
	Lift   float64
}

// A magnet is drawn at this size and scaled.
const magnetUnits = 60

var magnetBody = geom.Around(geom.Point{}, magnetUnits, magnetUnits)

func (m Magnet) canvas(c canvas.Canvas, drop float64) (_ canvas.Canvas, radius float64) {
	const swell = 0.14
	c = c.Moved(m.Centre).Scaled(m.Size / magnetUnits * (1 + swell*m.Lift)).Moved(geom.Pt(0, drop)).Turned(m.Angle)
	if m.Key {
		return c, magnetUnits / 2
	}
	return c, 14
}

// DrawShadow draws what lies under the magnet. Shadows go before any magnet,
// or they would fall across the neighbours in a row.
func (m Magnet) DrawShadow(c canvas.Canvas, p theme.Palette) {
	if m.Key {
		halo, radius := m.canvas(c, 0)
		halo.Circle(geom.Point{}, radius+5, p[theme.Gold].Faded(0.3))
	}
	c, radius := m.canvas(c, 3+11*m.Lift)
	c.Blur(magnetBody.Inset(2, 2), radius, 6+10*m.Lift, p[theme.Shadow].Faded(1.7))
}

// Draw draws the magnet.
func (m Magnet) Draw(c canvas.Canvas, p theme.Palette) {
	colour, ink, lip := p[m.Colour], p[theme.OnColour], p[m.Colour].Mixed(canvas.Black, 0.28)
	if m.Key {
		colour, ink, lip = p[theme.Gold], p[theme.OnGold], p[theme.GoldEdge]
	}
	c, radius := m.canvas(c, 0)
	face, gloss := magnetBody, magnetBody.Inset(1.5, 1.5)
	face.H, gloss.H = face.H-4.5, gloss.H-4.5
	c.Box(magnetBody, radius, lip)
	c.Box(face, radius, colour.Mixed(canvas.White, 0.1))
	c.ShadedBox(gloss, radius-1.5, colour.Mixed(canvas.White, 0.2), colour.Mixed(canvas.Black, 0.04))
	c.Outline(magnetBody, radius, 1.5, p[theme.Edge])
	if m.Letter == 0 {
		return
	}
	const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	letter := capitals[m.Letter-'a':][:1]
	c.Text(letter, geom.Pt(0, -2.5), canvas.Centre, canvas.Font{Size: 35, Bold: true}, ink)
	if m.Value {
		corner := geom.Pt(20, 17)
		if m.Key {
			corner = geom.Pt(14.5, 16) // not beneath the letter, where it would make an I a "!"
		}
		c.Text(digits[game.LetterValue(m.Letter)], corner, canvas.Centre, canvas.Font{Size: 11, Bold: true}, ink)
	}
}

var digits = [...]string{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}

// Word draws a row of magnets as large as fits a rectangle. Letters past the
// first shown are blank, and the key letter is gold.
func Word(c canvas.Canvas, p theme.Palette, r geom.Rect, word dictionary.Word, shown int, key byte) {
	const pitch = 1.05
	length := word.Len()
	size := min(r.H, r.W/(pitch*float64(length)))
	var row [dictionary.MaxLength]Magnet
	for i := range length {
		m := Magnet{Colour: Colours[i%len(Colours)], Size: size, Centre: r.Centre()}
		m.Centre.X += pitch * size * (float64(i) - float64(length-1)/2)
		if i < shown {
			m.Letter = word.At(i)
		} else {
			m.Colour = theme.Track
		}
		m.Key = m.Letter == key && key != 0
		row[i] = m
	}
	Magnets(c, p, row[:length])
}

// Magnets draws magnets that lie flat on the door together.
func Magnets(c canvas.Canvas, p theme.Palette, magnets []Magnet) {
	for _, m := range magnets {
		m.DrawShadow(c, p)
	}
	for _, m := range magnets {
		m.Draw(c, p)
	}
}
