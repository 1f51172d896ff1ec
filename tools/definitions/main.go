// Command definitions is the older name of wooords-kit build-definitions.
package main

import "wooords/internal/generate"

const usage = `Usage: go run ./tools/definitions [options]

Builds the definitions from WordNet and the supplement, and reports how many
goal words they cover. Run tools/definitions/install.sh first.`

func main() { generate.Main(generate.Definitions, "definitions", usage) }
