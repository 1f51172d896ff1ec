package canvas

import (
	"testing"

	"wooords/assets"
	"wooords/ui/internal/layered"
)

// gallery shows pictures frame by frame, and holds their jobs until it is told to finish them.
type gallery struct {
	Pictures
	frame int
	jobs  []func() func()
}

func newGallery(windowPixels int) *gallery {
	g := &gallery{Pictures: Pictures{Folders: layered.Folders{assets.Pictures}, windowPixels: windowPixels}}
	g.Go = func(job func() func()) { g.jobs = append(g.jobs, job) }
	return g
}

// show returns how many pixels across the picture that would be drawn is.
func (g *gallery) show(name string, pixels int) int {
	g.frame++
	if p := g.find(name, pixels, g.frame); p != nil {
		return p.face.Bounds().Dx()
	}
	return 0
}

func (g *gallery) finishJobs() {
	for _, job := range g.jobs {
		job()()
	}
	g.jobs = nil
}

func TestAPictureShowsAtAnotherSizeUntilItsOwnArrives(t *testing.T) {
	g := newGallery(390 * 844)
	for _, step := range []struct{ pixels, before, after int }{{60, 0, 72}, {100, 72, 144}, {30, 144, 36}, {72, 72, 72}} {
		before := g.show("lemon", step.pixels)
		g.finishJobs()
		if after := g.show("lemon", step.pixels); before != step.before || after != step.after {
			t.Errorf("at %d pixels it was %d and then %d across, want %d and %d", step.pixels, before, after, step.before, step.after)
		}
	}
}

func TestALargePictureIsDroppedThoughItsSmallOneStaysInUse(t *testing.T) {
	g := newGallery(390 * 844)
	names := []string{"lemon", "bread", "butter", "sushi", "ice", "taco", "pizza", "olive", "grapes", "banana"}
	for _, opened := range names {
		for _, listed := range names {
			g.show(listed, 36)
		}
		g.show(opened, 144)
		g.finishJobs()
	}
	pixels := 0
	for _, p := range g.kept {
		pixels += p.pixels()
	}
	if most := keptShare*float64(g.windowPixels) + 144*144; float64(pixels) > most {
		t.Errorf("%d pixels are kept, want at most %.0f", pixels, most)
	}
	if side := g.show("lemon", 36); side != 36 {
		t.Errorf("the small picture is %d across", side)
	}
}
