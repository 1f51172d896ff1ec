package definitions

import (
	"regexp"
	"slices"
	"strings"
)

// WordNet labels few of its offensive senses. The others admit it in their
// glosses, or are put in terms that have not aged well.
var offensiveWording = slices.Concat(
	phrases(`( \w+){0,2} (terms?|names?|words? for|slang|reference|epithet for)`,
		"offensive", "derogatory", "disparaging", "pejorative", "insulting", "contemptuous", "vulgar", "obscene", "abusive", "racist"),
	phrases(`( \w+)? (offensive(ly)?|derogator\w+|disparaging(ly)?|pejorative(ly)?|contemptuously|insulting(ly)?)`,
		"used", "considered", "sometimes", "often", "usually", "now"),
	phrases(`\w*`, "(offensive", "(derogatory", "(pejorative", "(vulgar", "(obscene"),
	phrases(` (abuse|disparagement|contempt)`, "term of", "terms of"),
	phrases(``, "ethnic slur", "slang for sexual"),

	// Race
	phrases(`\w*`, "negro", "mulatto", "uncivilized people", "primitive people"),
	phrases(` \w+ descent`, "man of", "person of"),
	phrases(``, "-skinned person", "-skinned race", "early stage of civilization", "preliterate", "poor white", "rich in melanin",
		"avoiding payment of a gambling debt", "characteristic of countries of the far east"),

	// Disability
	phrases(``, "retarded", "mental retardation", "mental age of", "subnormal intelligence", "mentally deficient",
		"mentally irregular", "are crippled", "unusual or deformed", "hereditary deafness", "deaf person who is unable"),

	// Sex and gender
	phrases(`\W*( [\w-]+\W*){0,3} (wom[ae]n|girls?)`,
		"ugly", "unattractive", "unpleasant", "malicious", "spiteful", "dirty", "untidy", "fat", "stupid", "silly", "feeble",
		"scolding", "nagging", "aggressive", "shameless", "promiscuous", "immoral", "slovenly", "lewd", "attractive", "seductive"),
	phrases(` (\(young\) )?(woman|girl)`, "term for a", "terms for a"),
	phrases(``, "effeminate man", "is effeminate", "unsuitable feminine", "timid man or boy", "woman adulterer",
		"dangerously seductive", "female employed to do housework", "customers by walking the streets"),
)

// These are the plain meaning of a few words, and a slur or a leer in many more.
var delicateWording = slices.Concat(
	phrases(`\w*`, "sexual", "copulat", "masturbat", "erotic", "genital", "testic", "prostitut", "promiscu",
		"homosexual", "lesbian", "defecat", "urinat", "street name"),
	phrases(``, "sex", "sexy", "intercourse", "orgasm", "lust", "lustful", "brothel", "effeminate", "womanish", "unmanly",
		"penis", "vagina", "vulva", "semen", "pubic", "breasts", "buttocks", "chest of a woman", "beautiful woman",
		"bowel movement", "feces", "fecal", "excrement", "dark skin", "insane"),
	phrases(` (person|people|man|race)`, "black", "white"),
)

// A wording is a set of phrases to look for in lower-case text.
type wording []phrase

type phrase struct {
	start   string // testing for it first spares nearly every run of the pattern
	pattern *regexp.Regexp
}

// phrases returns each of the starts followed by the pattern, as whole words.
func phrases(pattern string, starts ...string) wording {
	var w wording
	for _, start := range starts {
		w = append(w, phrase{start, regexp.MustCompile(`(^|\W|\b)` + regexp.QuoteMeta(start) + pattern + `\b`)})
	}
	return w
}

func (w wording) in(text string) bool {
	return slices.ContainsFunc(w, func(p phrase) bool {
		return strings.Contains(text, p.start) && p.pattern.MatchString(text)
	})
}
