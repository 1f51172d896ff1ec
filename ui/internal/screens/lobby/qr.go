package lobby

import (
	"image/color"

	"github.com/boombuler/barcode/qr"

	"wooords/ui/internal/canvas"
	"wooords/ui/internal/geom"
)

// quietZone is the white margin that a scanner needs, in modules.
const quietZone = 4

// A qrCode is some text as runs of dark modules.
type qrCode struct {
	text string
	// side counts the modules across, with the margin.
	side int
	runs []geom.Rect
}

// encodeQR leaves the code blank for a text that is too long for one.
func encodeQR(text string) qrCode {
	code := qrCode{text: text, side: 1}
	picture, err := qr.Encode(text, qr.L, qr.Unicode)
	if err != nil {
		return code
	}
	size := picture.Bounds().Dx()
	code.side = size + 2*quietZone
	for y := range size {
		for x := 0; x < size; x++ {
			start := x
			for x < size && picture.At(x, y) == color.Black {
				x++
			}
			if x > start {
				code.runs = append(code.runs, geom.Rect{X: float64(start + quietZone), Y: float64(y + quietZone), W: float64(x - start), H: 1})
			}
		}
	}
	return code
}

// draw is black on white in every palette, since not every scanner reads the reverse.
func (q qrCode) draw(c canvas.Canvas, r geom.Rect) {
	side := min(r.W, r.H)
	square, module := geom.Around(r.Centre(), side, side), side/float64(q.side)
	c.Box(square, 2*module, canvas.White)
	for _, run := range q.runs {
		dark := geom.Rect{X: square.X + run.X*module, Y: square.Y + run.Y*module, W: run.W * module, H: module}
		c.Wash(dark, canvas.Black, canvas.Black) // with hard edges, which leave no seam between rows
	}
}
