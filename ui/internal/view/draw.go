package view

import (
	"cmp"

	"wooords/ui/internal/art"
	"wooords/ui/internal/canvas"
	"wooords/ui/internal/geom"
	"wooords/ui/internal/theme"
)

// overhang is how far a shadow or a focus ring reaches outside its box.
const overhang = 16

// Draw draws what is visible of the view.
func (v *View) Draw(c canvas.Canvas) { v.draw(c, v.root, "") }

// paint returns a box's fill, and the ink that a selected or disabled control
// imposes on all that is inside it.
func (b *box) paint(imposed theme.Role) (fill, ink theme.Role) {
	switch {
	case b.isDisabled && b.style.Fill == "":
		return "", theme.Muted
	case b.isDisabled:
		return theme.Track, theme.Muted
	case b.isSelected:
		return cmp.Or(b.style.SelectedFill, b.style.Fill), b.style.SelectedInk
	}
	return b.style.Fill, imposed
}

func (v *View) draw(c canvas.Canvas, b *box, imposed theme.Role) {
	if !c.Shows(b.rect.Inset(-overhang, -overhang)) {
		return
	}
	fill, imposed := b.paint(imposed)
	if b.isDisabled {
		c = c.Faded(0.55)
	}
	c = v.drawSurface(c, b, fill)
	v.drawContent(c, b, cmp.Or(imposed, b.style.Text.Ink))
	inside := c
	if b.scroller != nil {
		inside = c.Clipped(b.rect.Inset(-overhang, 0)).Moved(geom.Pt(0, -b.scroller.offset))
	}
	for _, child := range b.children {
		v.draw(inside, child, imposed)
	}
	if b.scroller != nil {
		v.drawScrollBar(c, b)
	}
}

// drawSurface returns the canvas for what lies on the box, which sinks with a pressed button.
func (v *View) drawSurface(c canvas.Canvas, b *box, fill theme.Role) canvas.Canvas {
	p, radius := v.look.Palette, b.style.Radius
	colour, face := p[fill], b.rect
	if v.focusShown && v.focus == b.id {
		c.Outline(b.rect.Inset(-4, -4), radius+4, 3, p[theme.Focus])
	}
	pressed := b.tag.isControl() && v.pressed(b)
	if b.tag == tagButton && (pressed || v.hover == b.id) {
		colour = colour.Mixed(p[theme.Ink], 0.06)
		if fill == "" {
			colour = p[theme.Ink].Faded(0.07)
		}
	}
	if b.style.Shadow > 0 && !b.isDisabled {
		c.Blur(b.rect.Moved(geom.Pt(0, b.style.Shadow/3)), radius, b.style.Shadow, p[theme.Shadow])
	}
	face.H -= b.style.Raise
	if b.style.Raise > 0 && !b.isDisabled {
		c.Box(face.Moved(geom.Pt(0, b.style.Raise)), radius, colour.Mixed(p[theme.Shadow].Opaque(), 0.24))
	}
	if pressed || b.isDisabled {
		c = c.Moved(geom.Pt(0, 0.7*b.style.Raise))
	}
	c.Box(face, radius, colour)
	if fill != "" && !b.isDisabled {
		c.Outline(face, radius, 1.5, p[theme.Edge])
	}
	return c
}

func (v *View) drawContent(c canvas.Canvas, b *box, ink theme.Role) {
	p, inner := v.look.Palette, b.inner(b.rect)
	switch value := b.value.(type) {
	case Share:
		art.Bar(c, p, inner, float64(value), ink)
	case Slot:
		if value.Draw != nil {
			value.Draw(c, inner)
		}
	case Switch:
		v.drawSwitch(c, b, value.On)
	case Level:
		v.drawSlider(c, b, value.Value)
	case Entry:
		v.drawField(c, b, value.Text)
	}
	if b.tag == tagIcon {
		b.icon.Draw(c, p, inner, p[ink])
	}
	spacing := layout{v.look}.font(b).LineHeight()
	at := inner.At(float64(b.style.Text.Align), 0.5)
	at.Y -= spacing * float64(len(b.lines)-1) / 2
	for _, line := range b.lines {
		// Checked first, since drawing even a hidden line has to measure it.
		if c.Shows(geom.Rect{X: inner.X, Y: at.Y - spacing/2, W: inner.W, H: spacing}) {
			c.Text(line, at, b.style.Text.Align, b.font, p[ink])
		}
		at.Y += spacing
	}
}

func (v *View) drawScrollBar(c canvas.Canvas, b *box) {
	s := b.scroller
	if s.furthest == 0 {
		return
	}
	const width, shortest, margin = 4, 28, 6
	track := b.rect.Inset(0, margin)
	length := max(shortest, track.H*b.rect.H/(b.rect.H+s.furthest))
	thumb := geom.Rect{X: b.rect.Right() + width, Y: track.Y + (track.H-length)*s.offset/s.furthest, W: width, H: length}
	if b.style.PadX >= 3*width {
		thumb.X = b.rect.Right() - 2*width
	}
	c.Box(thumb, width, v.look.Palette[theme.Muted].Faded(0.45))
}
