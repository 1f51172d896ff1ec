// Command web is the older name of wooords-kit build-site.
package main

import "wooords/internal/generate"

const usage = `Usage: go run ./tools/web [options]

Compiles the game for the browser, and writes it out as a static site. Run it at
the top of the checkout, once the definitions are built: make web does both.`

func main() { generate.Main(generate.Site, "web", usage) }
