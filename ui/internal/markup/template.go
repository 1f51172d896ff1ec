package markup

import (
	"fmt"
	"strings"
)

// A Template is text with {names} in it, to be filled from data.
type Template []Piece

// A Piece is fixed text followed by the name of a value, either of which may be empty.
type Piece struct{ Text, Name string }

// ParseTemplate splits text at its {names}.
func ParseTemplate(source string) (Template, error) {
	var template Template
	for rest := source; rest != ""; {
		text, after, opened := strings.Cut(rest, "{")
		name, after, closed := strings.Cut(after, "}")
		name = Name(name)
		if opened && (!closed || name == "" || strings.Contains(name, "{")) {
			return nil, fmt.Errorf("a { in %q must be followed by a name and a }", source)
		}
		template, rest = append(template, Piece{text, name}), after
	}
	return template, nil
}

// Fill returns the text with each name replaced. What is put in is never read again.
func (t Template) Fill(value func(name string) string) string {
	var filled strings.Builder
	for _, piece := range t {
		filled.WriteString(piece.Text)
		if piece.Name != "" {
			filled.WriteString(value(piece.Name))
		}
	}
	return filled.String()
}
