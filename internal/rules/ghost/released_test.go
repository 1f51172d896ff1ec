package ghost

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"wooords/internal/testkit/builds"
)

// releasedReader prints what the first release makes of each argument: as a link that is followed, and as a message that is pasted.
const releasedReader = `package main

import (
	"fmt"
	"os"
	"strings"

	"wooords/ui/internal/player"
)

func main() {
	for _, text := range os.Args[1:] {
		followed, _ := player.ParseCode(text[strings.LastIndexByte(text, '#')+1:])
		pasted, _ := player.ParseCode(text)
		fmt.Printf("%s,%s\n", followed, pasted)
	}
}
`

func TestTheFirstReleaseFindsTheChallengeInANewLinkAndNoOther(t *testing.T) {
	var messages, want []string
	for _, id := range kinds {
		for _, name := range []string{"", "abc-def-ghi", "ABC DEF GHI", "wonderful/o"} {
			link, found := linkTo(id), StandIn(id)
			if id == wonderful {
				found = id
			}
			link.Name = name
			messages = append(messages, "Beat my 2,930 at Wooords! https://play.example.org/"+link.Fragment(room))
			want = append(want, string(found+","+found))
		}
	}

	source, scratch := builds.FirstRelease(t).Source, t.TempDir()
	program, overlay := filepath.Join(scratch, "main.go"), filepath.Join(scratch, "overlay.json")
	replace := must(json.Marshal(map[string]map[string]string{"Replace": {filepath.Join(source, "ui", "reader", "main.go"): program}}))
	for path, data := range map[string][]byte{program: []byte(releasedReader), overlay: replace} {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.Command("go", append([]string{"run", "-buildvcs=false", "-overlay", overlay, "./ui/reader"}, messages...)...)
	command.Dir = source
	out, err := command.CombinedOutput()
	got := strings.Fields(string(out))
	if err != nil || len(got) != len(want) {
		t.Fatalf("%v\n%s", err, out)
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("in %q it found %q, want %q", messages[i], got[i], want[i])
		}
	}
}
