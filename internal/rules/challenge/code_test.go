package challenge_test

import (
	"testing"

	"wooords/internal/rules/challenge"
	"wooords/puzzles"
)

const wonderful puzzles.ID = "deflnoruw/w"

func TestTheCodeOfEveryShippedRackRoundTrips(t *testing.T) {
	for puzzle := range puzzles.All() {
		code := challenge.Code(puzzles.ChallengeID(puzzle.Letters, puzzle.Key))
		if got, err := challenge.ParseCode(code); err != nil || got != puzzles.ChallengeID(puzzle.Letters, puzzle.Key) {
			t.Fatalf("%s, the code of %s, reads as %q, %v", code, puzzle.ID, got, err)
		}
	}
}

var pastes = []string{
	"WDE-FLN-ORU",
	" wde fln oru\n",
	"wonderful",
	"won-der-ful",
	"WDE\u2011FLN\u2013ORU",
	"\u200bWDE\u00a0FLNORU",
	"Wonderful/W",
	"code: wde fln oru",
	"try the one wde fln oru for fun",
	"Wooords Challenge WDE-FLN-ORU\n★★☆ 1,200",
	"Beat _WDE-FLN-ORU_!",
	"I bet a day-old-pie on WDE-FLN-ORU",
	"Something/a puzzle for you: deflnoruw/w",
	"Challenge/a dare: WDE-FLN-ORU",
	"https://example.com/challenge/WDE-FLN-ORU?from=chat",
	"https://example.com/#deflnoruw/w",
	"https://example.com/?play=deflnoruw%2Fw",
}

func TestACodeIsFoundHoweverItIsPasted(t *testing.T) {
	for _, text := range pastes {
		if got, err := challenge.ParseCode(text); err != nil || got != wonderful {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
}

func TestWhatIsNoCodeIsRefused(t *testing.T) {
	for _, text := range []string{"", "WDE-FLN-OR", "WDE-FLN-ORUS", "WDE-FLN-0RU", "wondérful", "deflnoruw/z", "level/14"} {
		if got, err := challenge.ParseCode(text); err == nil {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func FuzzParseCode(f *testing.F) {
	for _, text := range pastes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		id, err := challenge.ParseCode(text)
		if err != nil {
			return
		}
		if again, err := puzzles.ParseID(string(id)); err != nil || again != id || id.Mode() != puzzles.Challenge {
			t.Errorf("%q reads as %q, which is no challenge", text, id)
		}
	})
}
