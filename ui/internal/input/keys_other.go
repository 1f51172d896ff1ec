//go:build ios || ebitenginevmguest

package input

// listen cannot: on iOS and in a test's guest, keys come only a frame at a time.
func (*keyboard) listen() bool { return false }
