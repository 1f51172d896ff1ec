package audio

import (
	"io"
	"log/slog"

	"wooords/audio/internal/output"
)

// A Device plays what it reads from its source: little-endian float32 samples,
// in stereo at 44,100 Hz. After any error it is not used again.
type Device interface {
	Suspend() error
	Resume() error
	Err() error
}

// An Opener returns a device that is already playing source. It may be slow.
type Opener func(source io.Reader) (Device, error)

// OpenSystemDevice is the [Opener] of the system's device. A process can call it only once.
func OpenSystemDevice(source io.Reader) (Device, error) {
	device, err := output.Open(source)
	if err != nil {
		return nil, err
	}
	return device, nil
}

func (p *Player) openDevice(open Opener) {
	device, err := open(p.mixer)
	if err != nil {
		slog.Debug("playing without sound", "because", err)
		return
	}
	p.do(func() {
		p.device = device
		p.listen()
	})
}

// driveDevice keeps the device running only while there is something to hear.
func (p *Player) driveDevice() {
	err := p.device.Err()
	switch running, sounding := p.listening != nil, p.mixer.Sounding(); {
	case err != nil:
	case sounding && !running:
		p.listen()
		err = p.device.Resume()
	case !sounding && running && p.mixer.Drained():
		p.stopListening()
		err = p.device.Suspend()
	}
	if err != nil {
		slog.Debug("playing on without sound", "because", err)
		p.stopListening()
		p.device = nil
	}
}

// listen turns the mixer's calls into jobs. The device's goroutine cannot queue
// them itself, since that allocates and takes a lock.
func (p *Player) listen() {
	stop := make(chan struct{})
	p.listening = stop
	go func() {
		for {
			select {
			case <-p.mixer.Calls():
				p.do(func() {})
			case <-stop:
				return
			}
		}
	}()
}

func (p *Player) stopListening() {
	if p.listening != nil {
		close(p.listening)
		p.listening = nil
	}
}
