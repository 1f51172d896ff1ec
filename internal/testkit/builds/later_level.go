package builds

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wooords/assets/packs"
	"wooords/puzzles"
)

// NextLevel is the level that [WithNextLevel] adds. It has the letters and the
// goal words of level 1.
var NextLevel = puzzles.LevelID(puzzles.LevelCount + 1)

// WithNextLevel returns a later release with one more level than today's.
func WithNextLevel(t testing.TB) Build {
	t.Helper()
	const countFile, declaration = "puzzles/pack.go", "const LevelCount = %d\n"
	source, err := os.ReadFile(filepath.Join(Today(t).Source, countFile))
	check(t, err)
	before, after, found := strings.Cut(string(source), fmt.Sprintf(declaration, puzzles.LevelCount))
	if !found {
		t.Fatalf("%s no longer declares LevelCount", countFile)
	}
	firstLine, _, _ := strings.Cut(packs.Levels(), "\n")
	_, rackAndGoal, _ := strings.Cut(firstLine, " ")
	return later(t, map[string]string{
		countFile:                 before + fmt.Sprintf(declaration, puzzles.LevelCount+1) + after,
		"assets/packs/levels.txt": packs.Levels() + fmt.Sprintln(NextLevel, rackAndGoal),
	})
}
