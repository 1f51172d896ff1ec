//go:build ebitenginevmguest

package output

import (
	"io"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"wooords/audio/internal/mix"
)

// A Device uses Ebitengine's audio, which the host of a virtual machine can listen to.
type Device struct{ player *audio.Player }

// Open starts playing source.
func Open(source io.Reader) (*Device, error) {
	player, err := audio.NewContext(mix.Rate).NewPlayerF32(shortReader{source})
	if err != nil {
		return nil, err
	}
	player.SetBufferSize(aheadTime)
	player.Play()
	return &Device{player}, nil
}

// Suspend stops the mixing. Ebitengine keeps the device itself running.
func (d *Device) Suspend() error {
	d.player.Pause()
	return nil
}

// Resume starts it again.
func (d *Device) Resume() error {
	d.player.Play()
	return nil
}

// Err returns nil: Ebitengine reports its device's errors from the game loop.
func (*Device) Err() error { return nil }
