package ghost

import (
	"cmp"
	"hash/crc32"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"wooords/internal/playername"
	"wooords/internal/rules/challenge"
	"wooords/internal/rules/mode"
	"wooords/puzzles"
)

// Anonymous stands in for a sender's name.
const Anonymous = "A friend"

const (
	ghostField = "&ghost="
	// fewestSteps keeps a ghost moving, however little room a long name leaves it.
	fewestSteps = 5
	checkLength = 4
	// longestName is in characters, and longestText in bytes.
	longestName = 40
	longestText = 1 << 14
)

// A Link leads to a puzzle. Unless its Ghost is zero, it is a friend's challenge to beat that.
type Link struct {
	Puzzle puzzles.ID `json:"puzzle"`
	// Name is the sender's, or "".
	Name  string `json:"name,omitempty"`
	Ghost Ghost  `json:"ghost"`
	// Practice is set if the sender had played the puzzle before.
	Practice bool `json:"practice,omitempty"`
}

// Sender returns what to call the sender.
func (l Link) Sender() string { return cmp.Or(l.Name, Anonymous) }

// Record returns what tells the link's puzzle from every other, even in Jam.
func (l Link) Record() puzzles.ID {
	if mode.Of(l.Puzzle).Dealt() {
		return mode.PastJamID(l.Ghost.seed)
	}
	return l.Puzzle
}

// StandIn returns the challenge that has the letters and the key of a level or a daily, or "" for any other puzzle.
func StandIn(id puzzles.ID) puzzles.ID {
	if kind := id.Mode(); kind != puzzles.Classic && kind != puzzles.Daily {
		return ""
	}
	puzzle, err := puzzles.Find(id, nil) // only a challenge needs a dictionary
	if err != nil {
		return ""
	}
	return puzzles.ChallengeID(puzzle.Letters, puzzle.Key)
}

// Fragment returns the end of an address, from its #. The ghost is thinned to bring that within so many characters.
func (l Link) Fragment(room int) string {
	// The first release opens only #challenge=, and plays the first code that it finds there.
	puzzle := "challenge=" + cmp.Or(challenge.Code(l.Puzzle), string(l.Puzzle))
	if standIn := StandIn(l.Puzzle); standIn != "" {
		puzzle = "challenge=" + challenge.Code(standIn) + "&" + strings.Replace(string(l.Puzzle), "/", "=", 1)
	}
	for {
		fragment := puzzle + ghostField + string(l.appendSender(l.Ghost.appendTo(nil)))
		if len("#")+len(fragment)+checkLength <= room || len(l.Ghost.steps) <= fewestSteps {
			return "#" + fragment + check(fragment)
		}
		l.Ghost = l.Ghost.thinned(len(l.Ghost.steps) - 1)
	}
}

func (l Link) appendSender(text []byte) []byte {
	var practice uint64
	if l.Practice {
		practice = 1
	}
	text = appendNumber(appendNumber(text, practice), uint64(utf8.RuneCountInString(l.Name)))
	for _, r := range l.Name {
		text = appendNumber(text, uint64(r))
	}
	return text
}

// check catches accidents, not forgers. It is the same in every version, so that a newer link is not taken for a damaged one.
func check(fragment string) string {
	var digits [checkLength]byte
	sum := crc32.ChecksumIEEE([]byte(strings.ToLower(fragment)))
	for i := range digits {
		digits[i], sum = alphabet[sum%uint32(len(alphabet))], sum/uint32(len(alphabet))
	}
	return string(digits[:])
}

var (
	// fragmentPattern stops short of any punctuation that a message puts after a link.
	fragmentPattern = regexp.MustCompile(`#((?:challenge|daily)=(?:[a-z0-9&=/-]*[a-z0-9&=])?)`)
	// unescape undoes what mail and redirects do to a link.
	unescape = strings.NewReplacer("%23", "#", "%26", "&", "&amp;", "&", "%3d", "=", "%2f", "/")
)

func bounded(text string) string { return text[:min(len(text), longestText)] }

func findFragment(text string) string {
	found := fragmentPattern.FindStringSubmatch(unescape.Replace(strings.ToLower(text)))
	if found == nil {
		return ""
	}
	return found[1]
}

// HasLink reports whether some text holds a link to a puzzle, whole or not.
func HasLink(text string) bool { return findFragment(bounded(text)) != "" }

// ReadLink reads the first link in some text, with or without a ghost.
func ReadLink(text string) (Link, error) {
	text = bounded(text)
	fragment := findFragment(text)
	if strings.Contains(fragment, ghostField) {
		return readWithGhost(fragment)
	}
	first, _, _ := strings.Cut(fragment, "&")
	if date, isDaily := strings.CutPrefix(first, "daily="); isDaily {
		id, err := puzzles.ParseID("daily/" + date)
		return Link{Puzzle: id}, err
	}
	id, err := challenge.ParseCode(text[strings.IndexByte(text, '#')+1:]) // the site's own name can look like a code
	if fragment != "" && (err != nil || lostItsGhost(fragment)) {
		return Link{}, ErrDamaged
	}
	return Link{Puzzle: id}, err
}

// lostItsGhost reports whether a fragment begins as only one with a ghost does.
func lostItsGhost(fragment string) bool {
	_, second, hasSecond := strings.Cut(fragment, "&")
	key, _, _ := strings.Cut(second, "=")
	begins := func(field string) bool { return strings.HasPrefix(field, key) }
	return hasSecond && (begins("ghost") || begins("level") || begins("daily"))
}

func readWithGhost(fragment string) (Link, error) {
	puzzle, text, _ := strings.Cut(fragment, ghostField)
	text, _, _ = strings.Cut(text, "&") // a field that a messenger has added
	text, sum := text[:max(0, len(text)-checkLength)], text[max(0, len(text)-checkLength):]
	if sum != check(puzzle+ghostField+text) {
		return Link{}, ErrDamaged
	}
	// It came whole, so what this release cannot read is a later one's.
	id, err := readPuzzle(puzzle[strings.LastIndexByte(puzzle, '&')+1:])
	if err != nil {
		return Link{}, ErrNewer
	}
	r := reader{rest: text}
	link := Link{Puzzle: id}
	if link.Ghost, err = r.ghost(); err != nil {
		return Link{}, err
	}
	link.Practice = r.number(1) == 1
	name := make([]rune, r.number(longestName))
	for i := range name {
		name[i] = rune(r.number(unicode.MaxRune))
	}
	if r.failed { // more may follow, from a later release
		return Link{}, ErrDamaged
	}
	link.Name, _ = playername.Parse(string(name)) // what cannot be a name is left out
	return link, nil
}

func readPuzzle(field string) (puzzles.ID, error) {
	written := strings.Replace(strings.TrimPrefix(field, "challenge="), "=", "/", 1)
	if id, err := challenge.ParseCode(written); err == nil && strings.EqualFold(challenge.Code(id), written) {
		return id, nil
	}
	return puzzles.ParseID(written)
}
