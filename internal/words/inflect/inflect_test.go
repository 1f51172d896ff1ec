package inflect_test

import (
	"slices"
	"strings"
	"testing"

	"wooords/internal/words/inflect"
)

func TestForms(t *testing.T) {
	for _, line := range []string{
		"text texts texted texting",
		"vape vapes vaped vaping",
		"blog blogs blogged blogging",
		"squat squats squatted squatting",
		"email emails emailed emailing",
		"unbox unboxes unboxed unboxing",
		"gamify gamifies gamified gamifying",
		"play plays played playing",
		"agree agrees agreed agreeing",
		"glue glues glued gluing",
		"untie unties untied untying",
	} {
		want := strings.Fields(line)
		if got := inflect.Forms(want[0]); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestSStems(t *testing.T) {
	for form, stem := range map[string]string{
		"cats": "cat", "boxes": "box", "flies": "fly", "heroes": "hero",
		"wolves": "wolf", "knives": "knife", "quizzes": "quiz",
	} {
		if got := inflect.SStems(form); !slices.Contains(got, stem) {
			t.Errorf("SStems(%s) = %v, want %s among them", form, got, stem)
		}
	}
	for _, word := range []string{"", "dress", "flower"} {
		if got := inflect.SStems(word); len(got) > 0 {
			t.Errorf("SStems(%s) = %v, want none", word, got)
		}
	}
}
