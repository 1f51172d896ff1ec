package canvas

import (
	_ "embed"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"wooords/ui/internal/geom"
)

//go:embed shapes.kage
var shapesSource []byte

// A Painter turns what is drawn on its canvases into draw calls. It holds
// shapes and stamps in two queues, and draws the shapes first, so a new pair of
// calls is needed only when a shape covers a stamp or the clip changes.
type Painter struct {
	fonts    *Fonts
	pictures *Pictures
	shader   *ebiten.Shader
	white    *ebiten.Image
	glyphs   placedGlyphs

	frame          int
	screen         *ebiten.Image
	pixelsPerPoint float64
	clip           image.Rectangle
	vertices       []ebiten.Vertex
	indices        []uint32
	stamps         []stamp
}

// A stamp is a line of text or a picture, waiting to be drawn.
type stamp struct {
	image  *ebiten.Image
	glyphs []text.LazyGlyph
	geoM   ebiten.GeoM // from the picture's corner, or the start of the baseline
	colour Colour
	bounds geom.Rect // in pixels
}

// NewPainter prepares what the GPU needs. Call it on the game goroutine.
func NewPainter(fonts *Fonts, pictures *Pictures) (*Painter, error) {
	shader, err := ebiten.NewShader(shapesSource)
	if err != nil {
		return nil, fmt.Errorf("compile the shape shader: %w", err)
	}
	white := ebiten.NewImage(1, 1)
	white.Fill(color.White)
	return &Painter{fonts: fonts, pictures: pictures, shader: shader, white: white, glyphs: newPlacedGlyphs()}, nil
}

// Begin starts a frame.
func (p *Painter) Begin(screen *ebiten.Image, pixelsPerPoint float64) Canvas {
	p.frame, p.pixelsPerPoint = p.frame+1, pixelsPerPoint
	p.glyphs.nextFrame()
	p.pictures.windowPixels = screen.Bounds().Dx() * screen.Bounds().Dy()
	return p.aim(screen)
}

func (p *Painter) aim(at *ebiten.Image) Canvas {
	p.screen, p.clip = at, at.Bounds()
	return Canvas{painter: p, xAxis: geom.Pt(p.pixelsPerPoint, 0), scale: p.pixelsPerPoint, alpha: 1, clip: p.clip}
}

// End finishes the frame.
func (p *Painter) End() { p.flush() }

var quadIndices = [...]uint32{0, 1, 2, 1, 3, 2}

func (p *Painter) addQuad(clip image.Rectangle, bounds geom.Rect, corners [4]ebiten.Vertex) {
	p.setClip(clip)
	if slices.ContainsFunc(p.stamps, func(s stamp) bool { return s.bounds.Overlaps(bounds) }) {
		p.flush()
	}
	for _, i := range quadIndices {
		p.indices = append(p.indices, uint32(len(p.vertices))+i)
	}
	p.vertices = append(p.vertices, corners[:]...)
}

func (p *Painter) addStamp(clip image.Rectangle, s stamp) {
	p.setClip(clip)
	p.stamps = append(p.stamps, s)
}

func (p *Painter) wash(clip image.Rectangle, corners [4]ebiten.Vertex) {
	p.setClip(clip)
	p.flush()
	for i := range corners {
		corners[i].SrcX, corners[i].SrcY = 0.5, 0.5
	}
	p.vertices = append(p.vertices, corners[:]...)
	target := p.target()
	defer target.Recycle()
	target.DrawTriangles32(p.vertices, quadIndices[:], p.white,
		&ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true})
	p.vertices = p.vertices[:0]
}

func (p *Painter) setClip(clip image.Rectangle) {
	if clip != p.clip {
		p.flush()
		p.clip = clip
	}
}

// target is to be recycled. A plain sub-image is kept for each clip, with buffers of its own.
func (p *Painter) target() *ebiten.Image { return p.screen.RecyclableSubImage(p.clip) }

func (p *Painter) flush() {
	target := p.target()
	defer target.Recycle()
	if len(p.vertices) > 0 {
		target.DrawTrianglesShader32(p.vertices, p.indices, p.shader, nil)
	}
	for i := range p.stamps {
		p.stamps[i].draw(target)
	}
	p.vertices, p.indices, p.stamps = p.vertices[:0], p.indices[:0], p.stamps[:0]
}

func (s *stamp) draw(target *ebiten.Image) {
	var options ebiten.DrawImageOptions
	options.ColorScale.Scale(s.colour.R, s.colour.G, s.colour.B, s.colour.A)
	options.Filter = ebiten.FilterLinear
	if s.image != nil {
		options.GeoM = s.geoM
		target.DrawImage(s.image, &options)
		return
	}
	options.DisableMipmaps = true
	for i := range s.glyphs {
		glyph := &s.glyphs[i]
		if rendered := glyph.Image(); rendered != nil {
			options.GeoM.Reset()
			options.GeoM.Translate(float64(glyph.ImageBounds.Min.X), float64(glyph.ImageBounds.Min.Y-int(glyph.OriginY)))
			options.GeoM.Concat(s.geoM)
			target.DrawImage(rendered, &options)
		}
	}
}
