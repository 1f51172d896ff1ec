package sounds

// The music is in 4/4 at 72 beats a minute. At that tempo eight bars are a
// whole number of packets.
const (
	quaver  = 60.0 / 72 / 2
	barTime = 8 * quaver
)

// A bar is written in quavers: a note, "-" to hold it, or "." for a rest.
type bar struct {
	root   string
	chord  string // three voices, each moving as little as it can
	melody string
}

// A section is eight bars with one accompaniment. Its patterns are written in
// quavers too, with a number for a voice of the chord, lowest first.
type section struct {
	keys    string // "x" is the whole chord
	marimba [2]string
	bass    string // "x" is the root
	pad     float64
	bars    [8]bar
}

// score is a tune, its variation, and a bridge that leads back to the start.
var score = []section{
	{
		keys:    "x - - - - - - -",
		marimba: [2]string{". . . . . . . .", ". . . . . 1 2 3"},
		bass:    "x - - - - - - -",
		pad:     0.7,
		bars: [8]bar{
			{"F2", "A3 C4 E4", "A4 - - C5 G5 - F5 -"},   // Fmaj7
			{"A2", "G3 C4 E4", "E5 - - - C5 - - -"},     // Am7
			{"Bb2", "A3 D4 F4", "D5 - - F5 A5 - G5 F5"}, // B♭maj7
			{"C3", "G3 C4 E4", "G5 - - - - - . ."},      // C
			{"D3", "A3 C4 F4", "F5 - - E5 D5 - A4 C5"},  // Dm7
			{"Bb2", "A3 D4 F4", "D5 - - - - - . F5"},    // B♭maj7
			{"G2", "Bb3 D4 F4", "D5 - - C5 Bb4 - A4 -"}, // Gm7
			{"C3", "Bb3 C4 E4", "G4 - - - - - . ."},     // C7
		},
	},
	{
		keys:    "x - - x - - - -",
		marimba: [2]string{". 1 2 . . 3 . 2", ". 1 2 . . 3 2 1"},
		bass:    "x - - - - x - -",
		pad:     0.8,
		bars: [8]bar{
			{"F2", "A3 C4 F4", "A4 - - C5 G5 - F5 G5"},  // F
			{"A2", "G3 C4 E4", "A5 - - G5 E5 - C5 -"},   // Am7
			{"Bb2", "A3 D4 F4", "D5 - - F5 A5 - Bb5 -"}, // B♭maj7
			{"A2", "A3 C4 F4", "C6 - - A5 F5 - - -"},    // F/A
			{"G2", "Bb3 D4 F4", ". . G5 A5 Bb5 - D5 -"}, // Gm7
			{"C3", "Bb3 C4 E4", "E5 - - - G5 - - E5"},   // C7
			{"F2", "A3 C4 F4", "F5 - - - - - - -"},      // F
			{"A2", "G3 C4 F4", ". . . . . C5 D5 F5"},    // Fadd9/A
		},
	},
	{
		keys:    "1 2 3 - 2 - 3 -",
		marimba: [2]string{". . . 3 . . . .", ". . . 2 . 3 . ."},
		bass:    "x - - - - - - x",
		pad:     1.1,
		bars: [8]bar{
			{"Bb2", "A3 D4 F4", "A5 - - - - - F5 D5"},  // B♭maj7
			{"Bb2", "G3 C4 E4", "G5 - - - - - E5 C5"},  // C/B♭
			{"A2", "G3 C4 E4", "E5 - G5 - C6 - - -"},   // Am7
			{"D3", "A3 C4 F4", "A5 - - - - - . ."},     // Dm7
			{"G2", "Bb3 D4 F4", "F5 - - - - - D5 Bb4"}, // Gm7
			{"A2", "A3 C4 F4", "C5 - - - F5 - - -"},    // F/A
			{"Bb2", "A3 D4 F4", "D5 - - C5 D5 - F5 -"}, // B♭maj7
			{"C3", "Bb3 D4 F4", "C5 - - - G4 - - -"},   // C9sus4
		},
	},
}
