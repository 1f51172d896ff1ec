package definitions

import (
	"strings"
	"testing"
)

func TestTidy(t *testing.T) {
	long := strings.Repeat("very ", 20) + "long"
	for gloss, want := range map[string]string{
		`easy to reach; "a handy spot"; "keep it handy"`: "Easy to reach.",
		`a summary list; as in "a news roundup"`:         "A summary list.",
		`bent; of metal e.g.; "a dented fender"`:         "Bent; of metal.",
		`a greeting (as in "good day")`:                  "A greeting.",
		"comparative of `well'":                          "Comparative of 'well'.",
		"informal terms for a café--a small one":         "Informal term for a cafe - a small one.",
		long + "; and a second clause":                   "V" + long[1:] + ".",
		`; "only an example"`:                            "",
	} {
		if got := tidy(gloss); got != want {
			t.Errorf("tidy(%q) = %q, want %q", gloss, got, want)
		}
	}
}
