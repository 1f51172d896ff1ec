package main

import "wooords/internal/generate"

// building returns the command that runs a builder.
func building(builder generate.Builder) func(*call) error {
	return func(c *call) error {
		build := builder(c.flags)
		if _, err := c.parse(0, 0); err != nil {
			return err
		}
		return build(c.stdout)
	}
}
