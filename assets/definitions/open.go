// Package definitions embeds the packed definitions, if they have been built.
// The text files beside it are the project's own part of them: see
// docs/content.md.
package definitions

import "io/fs"

// Open opens the packed file, which is also an [io.ReaderAt]. It fails if the
// program was built without one, as it always is for the browser.
func Open() (fs.File, error) { return files.Open("definitions.bin") }
