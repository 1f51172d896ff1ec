package magnets

// AtRest reports whether no finger is down and every magnet is in its place.
func (d *Door) AtRest() bool {
	trial := *d
	return len(d.hand.fingers) == 0 && !trial.Arrive()
}
