//go:build !js

package definitions

import "embed"

// A pattern that matches nothing does not compile, so this one is wide enough
// to match this file too, and the packed file can be absent. The last letter keeps
// out the packed file's draft, whose name ends in a number.
//
//go:embed definitions.*[a-z]
var files embed.FS
