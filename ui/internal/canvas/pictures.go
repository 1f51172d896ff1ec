package canvas

import (
	"errors"
	"io/fs"
	"log/slog"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/ui/internal/geom"
	"wooords/ui/internal/layered"
)

// keptShare of the window's pixels bounds the pictures that are kept beyond those on screen.
// They share an atlas with the glyphs, which doubles when it is full and never shrinks.
const keptShare = 0.3

// Pictures reads each picture when it is first drawn, and keeps it at about the size that it is shown.
type Pictures struct {
	// Folders hold pictures/NAME.png.
	Folders layered.Folders
	// Go runs slow work, and then the function that it returns on the game goroutine, which
	// then draws again. It must be safe from any goroutine.
	Go func(job func() func())
	// Retry is how long to leave a picture that exists but could not be had, as in a browser that is offline.
	Retry time.Duration

	kept map[cut]*picture
	// windowPixels is as of the last frame.
	windowPixels int
}

// A cut is a picture at one size. Each is kept apart, so that showing a small one does not hold on to a large.
type cut struct {
	name string
	side int
}

type picture struct {
	// The backing is the face's shape, a little larger and white. Both are nil until they arrive.
	face, backing *ebiten.Image
	asked         bool
	// shown is the last frame that wanted it.
	shown int
}

// Picture draws a picture as large as fits a rectangle, in its own colours times a tint. It draws nothing until the picture has arrived.
func (c Canvas) Picture(name string, r geom.Rect, tint Colour) {
	if p := c.picture(name, r); p != nil {
		c.image(p.face, r, tint)
	}
}

// Backing fills the shape that a picture would be cut out on.
func (c Canvas) Backing(name string, r geom.Rect, colour Colour) {
	if p := c.picture(name, r); p != nil {
		c.image(p.backing, r, colour)
	}
}

func (c Canvas) picture(name string, r geom.Rect) *picture {
	if name == "" || !c.Shows(r) {
		return nil
	}
	return c.painter.pictures.find(name, int(min(r.W, r.H)*c.scale), c.painter.frame)
}

func (c Canvas) image(source *ebiten.Image, r geom.Rect, tint Colour) {
	side := min(r.W, r.H)
	r = geom.Around(r.Centre(), side, side)
	c.painter.addStamp(c.clip, stamp{
		image: source, geoM: c.geoM(c.pixel(r.Origin()), side*c.scale/float64(source.Bounds().Dx())),
		colour: tint.Faded(c.alpha).premultiplied(), bounds: c.pixelBounds(r),
	})
}

// find returns a picture at the size that suits so many pixels, or at another until that arrives, or nil.
func (ps *Pictures) find(name string, pixels, frame int) *picture {
	want := cut{name, smallestCutout}
	for want.side < pixels {
		want.side *= 2
	}
	p := ps.kept[want]
	if p == nil {
		if ps.kept == nil {
			ps.kept = map[cut]*picture{}
		}
		p = &picture{}
		ps.kept[want] = p
	}
	p.shown = frame
	if !p.asked {
		ps.ask(want, p)
	}
	if p.face == nil {
		return ps.largest(name, frame)
	}
	return p
}

func (ps *Pictures) largest(name string, frame int) (largest *picture) {
	for c, p := range ps.kept {
		if c.name == name && p.pixels() > largest.pixels() {
			largest = p
		}
	}
	if largest != nil {
		largest.shown = frame
	}
	return largest
}

func (ps *Pictures) ask(c cut, p *picture) {
	p.asked = true
	ps.Go(func() func() {
		face, backing, err := readCutout(ps.Folders, c.name, c.side)
		if err != nil {
			slog.Warn("a picture is missing", "because", err)
			if !errors.Is(err, fs.ErrNotExist) {
				time.AfterFunc(ps.Retry, func() { ps.Go(func() func() { return func() { p.asked = false } }) })
			}
			return nil
		}
		return func() {
			p.free()
			ps.makeRoom(p.shown)
			p.face, p.backing = ebiten.NewImageFromImage(face), ebiten.NewImageFromImage(backing)
		}
	})
}

func (p *picture) pixels() int {
	if p == nil || p.face == nil {
		return 0
	}
	return p.face.Bounds().Dx() * p.face.Bounds().Dy()
}

func (p *picture) free() {
	if p.face != nil {
		p.face.Deallocate()
		p.backing.Deallocate()
	}
	p.face, p.backing = nil, nil
}

// makeRoom forgets the pictures that were last shown longest before a frame.
func (ps *Pictures) makeRoom(frame int) {
	for {
		pixels, oldest := 0, (*picture)(nil)
		for _, p := range ps.kept {
			if p.face == nil || p.shown >= frame {
				continue
			}
			pixels += p.pixels()
			if oldest == nil || p.shown < oldest.shown {
				oldest = p
			}
		}
		if float64(pixels) <= keptShare*float64(ps.windowPixels) {
			return
		}
		oldest.free()
		oldest.asked = false
	}
}

// Forget has every picture read again, since its file may have changed.
func (ps *Pictures) Forget() {
	for _, p := range ps.kept {
		p.asked = false
	}
}
