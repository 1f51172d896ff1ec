package magnets

// AtRest reports whether no finger is down and every magnet is in its place.
func (d *Door) AtRest() bool {
	trial := *d
	return !d.hand.down && !trial.Arrive()
}
