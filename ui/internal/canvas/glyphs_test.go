package canvas

import (
	"testing"

	"wooords/assets"
)

func TestGlyphsAreKeptOnlyWhileTheyAreDrawn(t *testing.T) {
	placed := newPlacedGlyphs()
	word := lettering{"word", &loadFonts(t, assets.Files).regular.face, 16}
	first := placed.of(word)
	if larger := placed.of(lettering{word.text, word.face, 32}); larger[3].OriginX <= first[3].OriginX {
		t.Error("a larger size has the glyphs of the smaller")
	}
	for range 3 {
		placed.nextFrame()
		if &placed.of(word)[0] != &first[0] {
			t.Fatal("a word that stayed on screen was placed again")
		}
	}
	placed.nextFrame()
	placed.nextFrame()
	if kept := len(placed.thisFrame) + len(placed.lastFrame); kept > 0 {
		t.Errorf("%d lines are kept after a frame with none", kept)
	}
}
