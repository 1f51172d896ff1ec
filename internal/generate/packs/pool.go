package packs

import "slices"

// A pool holds the racks that no puzzle has used yet.
type pool struct {
	racks []rack
}

// take removes up to n racks and returns them with their best keys, best
// first. suits says how well a candidate would do, and whether it would at all.
func (p *pool) take(n int, suits func(candidate) (score int, ok bool)) []candidate {
	var taken []candidate
	for range n {
		var best candidate
		bestRack, bestScore := -1, 0
		for i, r := range p.racks {
			for _, c := range r {
				if score, ok := suits(c); ok && (bestRack < 0 || score > bestScore) {
					best, bestRack, bestScore = c, i, score
				}
			}
		}
		if bestRack < 0 {
			break
		}
		taken = append(taken, best)
		p.racks = slices.Delete(p.racks, bestRack, bestRack+1)
	}
	return taken
}
