package main

import (
	"strings"

	"wooords/dictionary"
	"wooords/game"
	"wooords/internal/cli"
)

func solve(c *call) error {
	operands, err := c.parse(2, 2)
	if err != nil {
		return err
	}
	letters, err := dictionary.ParseWord(strings.Join(strings.Fields(operands[0]), ""))
	if err != nil {
		return cli.Usagef("LETTERS must be nine letters: %w", err)
	}
	if letters.Len() != dictionary.MaxLength {
		return cli.Usagef("LETTERS must be nine letters: %q has %d", letters, letters.Len())
	}
	key := strings.ToLower(strings.TrimSpace(operands[1]))
	if len(key) != 1 || !letters.Contains(key[0]) {
		return cli.Usagef("KEY must be one of the letters of %q, not %q", letters, key)
	}
	for _, entry := range heldDictionary().Solve(letters, key[0]) {
		c.printf("%s\t%s\t%d\n", entry.Word(), entry.Tier(), game.FaceValue(entry))
	}
	return nil
}
