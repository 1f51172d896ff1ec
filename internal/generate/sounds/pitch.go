package sounds

import (
	"math"
	"strings"
)

// A pitch is a MIDI note number: 60 is middle C.
type pitch int

const octave pitch = 12

func (p pitch) hertz() float64 { return 440 * math.Exp2(float64(p-69)/12) }

// scale is F major, the key of the music and of every effect that has a pitch.
var scale = map[string]pitch{"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10}

// note returns the pitch with a name such as "Bb3". Names come only from this
// package's source, so one that is out of key is a bug.
func note(name string) pitch {
	last := len(name) - 1
	step, ok := scale[name[:last]]
	if !ok {
		panic("synth: " + name + " is not in F major")
	}
	return step + octave*pitch(name[last]-'0'+1)
}

// notes returns the pitches of names separated by spaces.
func notes(names string) []pitch {
	var pitches []pitch
	for name := range strings.FieldsSeq(names) {
		pitches = append(pitches, note(name))
	}
	return pitches
}
