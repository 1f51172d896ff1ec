package site

import (
	"bytes"
	"testing"
)

const (
	// The linker pads the sizes of sections to five bytes.
	paddedCode = "\x0a\x84\x80\x80\x80\x00code"
	// It has "c" at 0x40, which takes two bytes when signed, and "ab" at 2.
	twoSegments = "\x0b\x0f\x02" + "\x00\x41\xc0\x00\x0b\x01c" + "\x00\x41\x02\x0b\x02ab"
	cutModule   = moduleHeader + paddedCode + twoSegments + "\x00\x05\x04name"
)

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	got, err := joinSegments([]byte(cutModule))
	check(t, err)
	memory := "\x00\x00ab" + string(make([]byte, 0x40-4)) + "c"
	want := moduleHeader + "\x0a\x04code" + "\x0b\x47\x01\x00\x41\x00\x0b\x41" + memory + "\x00\x05\x04name"
	if string(got) != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAStrangeModuleIsRefused(t *testing.T) {
	for name, module := range map[string]string{
		"not a module":       "<html>",
		"cut short":          cutModule[:len(cutModule)-1],
		"a passive segment":  moduleHeader + "\x0b\x04\x01\x01\x01a",
		"a missing segment":  moduleHeader + "\x0b\x01\x01",
		"an address too far": moduleHeader + "\x0b\x0b\x01\x00\x41\x80\x80\x80\x80\x07\x0b\x01a",
	} {
		if _, err := joinSegments([]byte(module)); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}

func FuzzJoiningAgainChangesNothing(f *testing.F) {
	f.Add([]byte(cutModule))
	f.Fuzz(func(t *testing.T, module []byte) {
		once, err := joinSegments(module)
		if err != nil {
			return
		}
		if twice, err := joinSegments(once); err != nil || !bytes.Equal(once, twice) {
			t.Errorf("the module changed again (%v)", err)
		}
	})
}
