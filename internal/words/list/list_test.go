package list_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"wooords/internal/words/list"
)

func read(text string) (words []string, err error) {
	for item, err := range list.Read(strings.NewReader(text)) {
		if err != nil {
			return words, err
		}
		words = append(words, item.Text)
	}
	return words, nil
}

func TestAListReadsTheSameHoweverItWasSaved(t *testing.T) {
	for name, text := range map[string]string{
		"clean":       "ab\ncd\n",
		"no last end": "ab\ncd",
		"Windows":     "\uFEFFAB\r\nCd\r\n\r\n",
		"old Mac":     "# note\rab\rcd\r",
		"spaces":      "\n  ab\u00A0\t\n\n\u200Bcd  \n",
		"spreadsheet": "\"ab\";\n\"cd\",,\n",
		"comments":    "# ef\nab # gh\ncd",
		"UTF-16":      "\xff\xfea\x00b\x00\n\x00c\x00d\x00",
		"long line":   "ab" + strings.Repeat(" ", 1<<17) + "cd",
	} {
		if got, err := read(text); err != nil || !slices.Equal(got, []string{"ab", "cd"}) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAnotherEncodingIsNamed(t *testing.T) {
	for _, text := range []string{"ab\ncaf\xe9\n", "ab\nc\x00d\x00"} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), "line 2 is not UTF-8") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestFoldAccents(t *testing.T) {
	for word, want := range map[string]string{"café": "cafe", "cafe\u0301": "cafe", "jalapeño": "jalapeno", "plain": "plain"} {
		if got := list.FoldAccents(word); got != want {
			t.Errorf("FoldAccents(%q) = %q, want %q", word, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("\uFEFFAB, cd # ef\r\ngh")
	f.Add("\xfe\xff\x00a\xd8")
	f.Fuzz(func(t *testing.T, text string) {
		words, _ := read(text)
		if again, err := read(strings.Join(words, "\n")); err != nil || !slices.Equal(again, words) {
			t.Errorf("%q reads as %q, and that as %q, %v", text, words, again, err)
		}
	})
}

// endless is a stream that repeats one byte for ever.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestAnEndlessWordIsRefusedAndAnEndlessLineIsStreamed(t *testing.T) {
	for stream, want := range map[endless]string{0: "line 1 is not UTF-8", 'a': "line 1 has a word of over 4096 bytes"} {
		for _, err := range list.Read(stream) {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Fatalf("%q for ever gives %v, want %q", stream, err, want)
			}
		}
	}
	for item := range list.Read(io.MultiReader(strings.NewReader("ab"), endless(' '))) {
		if item.Text != "ab" {
			t.Errorf("the first word is %q", item.Text)
		}
		break
	}
}
