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
// shapes and text in two queues, and draws the shapes first, so a new pair of
// calls is needed only when a shape covers text or the clip changes.
type Painter struct {
	fonts  *Fonts
	shader *ebiten.Shader
	white  *ebiten.Image

	screen         *ebiten.Image
	pixelsPerPoint float64
	clip           image.Rectangle
	vertices       []ebiten.Vertex
	indices        []uint32
	labels         []label
}

// NewPainter prepares what the GPU needs. Call it on the game goroutine.
func NewPainter(fonts *Fonts) (*Painter, error) {
	shader, err := ebiten.NewShader(shapesSource)
	if err != nil {
		return nil, fmt.Errorf("compile the shape shader: %w", err)
	}
	white := ebiten.NewImage(1, 1)
	white.Fill(color.White)
	return &Painter{fonts: fonts, shader: shader, white: white}, nil
}

// Begin starts a frame.
func (p *Painter) Begin(screen *ebiten.Image, pixelsPerPoint float64) Canvas {
	p.screen, p.pixelsPerPoint, p.clip = screen, pixelsPerPoint, screen.Bounds()
	return Canvas{painter: p, xAxis: geom.Pt(pixelsPerPoint, 0), scale: pixelsPerPoint, alpha: 1, clip: p.clip}
}

// End finishes the frame.
func (p *Painter) End() { p.flush() }

var quadIndices = [...]uint32{0, 1, 2, 1, 3, 2}

func (p *Painter) addQuad(clip image.Rectangle, bounds geom.Rect, corners [4]ebiten.Vertex) {
	p.setClip(clip)
	if slices.ContainsFunc(p.labels, func(l label) bool { return l.bounds.Overlaps(bounds) }) {
		p.flush()
	}
	for _, i := range quadIndices {
		p.indices = append(p.indices, uint32(len(p.vertices))+i)
	}
	p.vertices = append(p.vertices, corners[:]...)
}

func (p *Painter) addLabel(clip image.Rectangle, l label) {
	p.setClip(clip)
	p.labels = append(p.labels, l)
}

func (p *Painter) wash(clip image.Rectangle, corners [4]ebiten.Vertex) {
	p.setClip(clip)
	p.flush()
	for i := range corners {
		corners[i].SrcX, corners[i].SrcY = 0.5, 0.5
	}
	p.vertices = append(p.vertices, corners[:]...)
	p.target().DrawTriangles32(p.vertices, quadIndices[:], p.white,
		&ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true})
	p.vertices = p.vertices[:0]
}

func (p *Painter) setClip(clip image.Rectangle) {
	if clip != p.clip {
		p.flush()
		p.clip = clip
	}
}

func (p *Painter) target() *ebiten.Image {
	if p.clip == p.screen.Bounds() {
		return p.screen
	}
	return p.screen.SubImage(p.clip).(*ebiten.Image)
}

func (p *Painter) flush() {
	if len(p.vertices) > 0 {
		p.target().DrawTrianglesShader32(p.vertices, p.indices, p.shader, nil)
		p.vertices, p.indices = p.vertices[:0], p.indices[:0]
	}
	if len(p.labels) > 0 {
		target := p.target()
		for i := range p.labels {
			p.drawLabel(target, &p.labels[i])
		}
		p.labels = p.labels[:0]
	}
}

func (p *Painter) drawLabel(target *ebiten.Image, l *label) {
	face := &p.fonts.typeface(l.bold).face
	face.Size = l.pixels
	var options text.DrawOptions
	options.GeoM.Translate(0, -face.Metrics().HAscent)
	options.GeoM.Concat(l.geoM)
	options.ColorScale.Scale(l.colour.R, l.colour.G, l.colour.B, l.colour.A)
	options.Filter, options.DisableMipmaps = ebiten.FilterLinear, true
	text.Draw(target, l.text, face, &options)
}
