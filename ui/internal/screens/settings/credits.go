package settings

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"wooords/assets"
	"wooords/ui/internal/menu"
	"wooords/ui/internal/route"
	"wooords/ui/internal/scene"
	"wooords/ui/internal/view"
)

const licenceFolder = "licences"

type credits struct{ scenes *scene.Stack }

type licenceRow struct {
	Name view.Text
	Read view.Action
}

func (c credits) Model() view.Model {
	files, _ := fs.Glob(assets.Files, licenceFolder+"/*.txt") // only a bad pattern fails
	return view.Model{"licences": view.ListOf(files, func(file string) licenceRow {
		name := strings.TrimSuffix(path.Base(file), ".txt")
		return licenceRow{view.Text(name), func() { c.scenes.Follow(route.Licence.To(name)) }}
	})}
}

type licence struct{ menu.ScreenOf[string] }

type paragraphRow struct{ Paragraph view.Text }

func (l *licence) Model() view.Model {
	text, _ := fs.ReadFile(assets.Files, path.Join(licenceFolder, l.Arg+".txt")) // a later build may lack it
	var paragraphs view.List[paragraphRow]
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(string(text), "\r", ""), "\n\n") {
		if words := slices.DeleteFunc(strings.Fields(paragraph), isRule); len(words) > 0 {
			paragraphs = append(paragraphs, paragraphRow{view.Text(strings.Join(words, " "))})
		}
	}
	return view.Model{"name": view.Text(l.Arg), "paragraphs": paragraphs}
}

// isRule reports whether a word is only a line drawn with punctuation.
func isRule(word string) bool { return len(word) > 3 && strings.Trim(word, "-=*_") == "" }
