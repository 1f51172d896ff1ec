// Package simulation has only tests. They play whole rooms over a bad network, on a
// clock of their own, so that a seed replays a failure.
package simulation
