package definitions

import (
	"regexp"
	"strings"

	"wooords/internal/words/list"
)

// clauseLimit is the length past which a gloss loses its later clauses.
const clauseLimit = 110

var (
	// An example follows a semicolon, or by mistake a colon, a comma or a bracket.
	examples = regexp.MustCompile(`([;:,(]|\((as in|e\.g\.))\s*".*|\s".*"$`)
	leadIn   = regexp.MustCompile(`\W+(e\.g|as in( the \w+)?|for example)\W*$`)
	quotes   = strings.NewReplacer("`", "'", `"`, "'", "--", " - ", "_", " ", " terms for ", " term for ")
)

func withoutExamples(gloss string) string {
	if !strings.Contains(gloss, `"`) {
		return gloss
	}
	return leadIn.ReplaceAllString(examples.ReplaceAllString(gloss, ""), "")
}

// tidy turns a gloss into one short sentence, or into nothing if it has only examples.
func tidy(gloss string) string {
	text := quotes.Replace(list.FoldAccents(withoutExamples(gloss)))
	text = strings.Join(strings.Fields(text), " ")
	for i := strings.LastIndex(text, ";"); i > 0 && len(text) > clauseLimit; i = strings.LastIndex(text, ";") {
		text = text[:i]
	}
	if strings.Count(text, "(") > strings.Count(text, ")") {
		text = text[:strings.LastIndex(text, "(")] // its end went with an example or a clause
	}
	return sentence(text)
}

func sentence(text string) string {
	text = strings.Trim(text, " ;:,.")
	if text == "" {
		return ""
	}
	if strings.HasSuffix(text, "?") || strings.HasSuffix(text, "!") {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return strings.ToUpper(text[:1]) + text[1:] + "."
}
