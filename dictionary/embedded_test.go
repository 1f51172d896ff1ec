package dictionary

import (
	"runtime"
	"testing"
)

func TestTheEmbeddedDictionaryIsUnpackedOnceWhileItIsHeld(t *testing.T) {
	held := Embedded()
	runtime.GC()
	if Embedded() != held {
		t.Error("it was unpacked again")
	}
}
