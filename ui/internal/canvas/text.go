package canvas

import (
	"math"
	"strings"

	"wooords/ui/internal/geom"
)

// Align says which part of a line of text lies at its anchor.
type Align float64

// The alignments.
const (
	Start  Align = 0
	Centre Align = 0.5
	End    Align = 1
)

// Width returns how wide a line of text is.
func (c Canvas) Width(s string, font Font) float64 { return c.painter.fonts.Width(s, font) }

// Text draws one line, with the middle of its capitals level with the anchor.
func (c Canvas) Text(s string, anchor geom.Point, align Align, font Font, colour Colour) {
	font.Size = c.wholeSize(font.Size)
	line, main := c.painter.fonts.line(s, font), c.painter.fonts.typeface(font)
	width := line.width * font.Size
	start := geom.Pt(anchor.X-width*float64(align), anchor.Y+main.capHeight*font.Size/2)
	bounds := geom.Rect{X: start.X, Y: start.Y - 0.8*font.Size, W: width, H: font.Size}
	if s == "" || font.Size <= 0 || !c.Shows(bounds) {
		return
	}
	for _, run := range line.runs {
		at := start.Add(geom.Pt(run.start*font.Size, 0))
		if run.typeface == main && !font.Hand {
			c.crossQs(run.text, at, font, colour)
		}
		size := c.wholeSize(run.size * font.Size)
		pixels, origin := size*c.scale, c.pixel(at)
		if c.isSquare() {
			pixels, origin = math.Round(pixels), geom.Pt(math.Round(origin.X), math.Round(origin.Y))
		} else {
			pixels = rung(pixels)
		}
		c.painter.addStamp(c.clip, stamp{
			glyphs: c.painter.glyphs.of(lettering{run.text, &run.typeface.face, pixels}), geoM: c.geoM(origin, size*c.scale/pixels),
			colour: colour.Faded(c.alpha).premultiplied(), bounds: c.pixelBounds(bounds),
		})
	}
}

// isSquare reports whether the canvas is neither turned nor zoomed.
func (c Canvas) isSquare() bool { return c.xAxis == geom.Pt(c.painter.pixelsPerPoint, 0) }

// wholeSize rounds a size down to whole pixels on a square canvas. The shaper
// spaces letters for the next whole size up, which would overrun the layout.
func (c Canvas) wholeSize(size float64) float64 {
	if !c.isSquare() {
		return size
	}
	return math.Floor(size*c.scale+0.1) / c.scale
}

// rung returns the size at which to render text that is turned or zooming: a
// little larger than it shows, to stay sharp, and one of a few, so that an
// animation does not render new glyphs every frame.
func rung(pixels float64) float64 {
	const ratio, smallest = 1.4, 12
	return math.Round(math.Pow(ratio, math.Ceil(math.Log(max(smallest, 1.2*pixels))/math.Log(ratio))))
}

// crossQs gives each Q a tail that cuts its bowl. Fredoka's own is a nub, and
// players read the letter as an O.
func (c Canvas) crossQs(s string, start geom.Point, font Font, colour Colour) {
	weight := 0.11
	if font.Bold {
		weight = 0.135
	}
	for end := strings.LastIndexByte(s, 'Q'); end >= 0; end = strings.LastIndexByte(s[:end], 'Q') {
		em := c.Moved(start.Add(geom.Pt(c.Width(s[:end], font), 0))).Scaled(font.Size)
		em.Line(weight, colour, geom.Pt(0.44, -0.25), geom.Pt(0.72, 0.02))
	}
}
