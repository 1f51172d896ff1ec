package builds

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAMissingCommitSaysHowToFetchIt(t *testing.T) {
	clone := t.TempDir()
	_, err := run(clone, "git", "init")
	check(t, err)
	err = export(clone, releasedCommits[0], filepath.Join(clone, "source"))
	if err == nil || !strings.Contains(err.Error(), "git fetch origin "+releasedCommits[0]) {
		t.Errorf("the error is %v", err)
	}
}
