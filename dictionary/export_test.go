package dictionary

// Versions is what [Dictionary.AsOf] chooses from in a program that embeds d and its past.
func (d *Dictionary) Versions(past []byte) []*Dictionary { return d.versions(past) }
