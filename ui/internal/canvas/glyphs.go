package canvas

import "github.com/hajimehoshi/ebiten/v2/text/v2"

// A lettering is some text in one face, at the size in pixels that its glyphs are rendered at.
type lettering struct {
	text   string
	face   *text.GoTextFace
	pixels float64
}

// placedGlyphs keeps the glyphs of the text on screen. [text.Draw] places them afresh
// each time, which is a sixth of a frame's cost.
type placedGlyphs struct {
	thisFrame, lastFrame map[lettering][]text.LazyGlyph
}

func newPlacedGlyphs() placedGlyphs {
	return placedGlyphs{map[lettering][]text.LazyGlyph{}, map[lettering][]text.LazyGlyph{}}
}

// nextFrame forgets whatever the frame that has ended did not draw.
func (p *placedGlyphs) nextFrame() {
	p.thisFrame, p.lastFrame = p.lastFrame, p.thisFrame
	clear(p.thisFrame)
}

func (p *placedGlyphs) of(l lettering) []text.LazyGlyph {
	glyphs, placed := p.thisFrame[l]
	if placed {
		return glyphs
	}
	if glyphs, placed = p.lastFrame[l]; !placed {
		l.face.Size = l.pixels
		glyphs = text.AppendLazyGlyphs(nil, l.text, l.face, nil)
		for _, glyph := range glyphs {
			glyph.Image() // now, so that many reach the GPU together and not each between two draws
		}
	}
	p.thisFrame[l] = glyphs
	return glyphs
}
