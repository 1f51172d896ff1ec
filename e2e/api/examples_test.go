package api

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"testing"
)

func TestWhatCountsAsABreak(t *testing.T) {
	const (
		oldBook = `import d "wooords/internal/definitions"; `
		newBook = `import d "wooords/internal/words/definitions"; `
	)
	for _, c := range []struct {
		name, released, today string
		breaks                bool
	}{
		{"a name is added", "func Play() {}", "func Play() {}; func Stop() {}", false},
		{"a name is removed", "func Play() {}; func Stop() {}", "func Play() {}", true},
		{"a field is removed", "type Log struct{ Rules int }", "type Log struct{}", true},
		{"a parameter is added", "func Play() {}", "func Play(int) {}", true},
		{"the version rises", "const RulesVersion = 1", "const RulesVersion = 2", false},
		{"the version falls", "const RulesVersion = 2", "const RulesVersion = 1", true},
		{"the version is removed", "const RulesVersion = 1", "", true},
		{"another constant rises", "const MaxStars = 3", "const MaxStars = 4", true},
		{"an internal type moves", oldBook + "var Open func() *d.Book", newBook + "var Open func() *d.Book", false},
		{"it moves and more changes", oldBook + "var Open func() *d.Book", newBook + "var Open func(int) *d.Book", true},
	} {
		if got := breaks(gamePackage(t, c.released), gamePackage(t, c.today)); len(got) > 0 != c.breaks {
			t.Errorf("when %s, the breaks are %q", c.name, got)
		}
	}
	if len(breaks(gamePackage(t, ""), nil)) == 0 {
		t.Error("removing a package is no break")
	}
}

// gamePackage returns a module with nothing but these declarations, in the package game.
func gamePackage(t *testing.T, declarations string) []*types.Package {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "game.go", "package game; "+declarations, 0)
	if err != nil {
		t.Fatal(err)
	}
	checked, err := (&types.Config{Importer: bookImporter{}}).Check(module+"/game", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return []*types.Package{checked}
}

// A bookImporter finds one type, Book, in every package.
type bookImporter struct{}

func (bookImporter) Import(path string) (*types.Package, error) {
	imported := types.NewPackage(path, "definitions")
	book := types.NewTypeName(token.NoPos, imported, "Book", nil)
	types.NewNamed(book, types.NewStruct(nil, nil), nil)
	imported.Scope().Insert(book)
	imported.MarkComplete()
	return imported, nil
}
