package mix

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"testing"
	"time"
	"unsafe"
)

const endless = math.MaxInt

// A wave is a source that gives the same sample to both channels.
type wave struct {
	sample     func(frame int) float64
	at, frames int
	closed     bool
}

func steady(value float64, frames int) *wave {
	return &wave{sample: func(int) float64 { return value }, frames: frames}
}

func (w *wave) Read(samples []int16) (n int, err error) {
	for ; n < len(samples); n, w.at = n+channels, w.at+1 {
		if w.at == w.frames {
			return n, io.EOF
		}
		samples[n] = int16(w.sample(w.at) * (1 << 15))
		samples[n+1] = samples[n]
	}
	return n, nil
}

func (w *wave) Close() error { w.closed = true; return nil }

func loud() *Mixer {
	m := New()
	m.SetEffectsLevel(1)
	m.SetMusicLevel(1, 0)
	return m
}

// read returns the left channel, and feeds nothing.
func read(m *Mixer, frames int) []float64 {
	encoded, left := make([]byte, frames*channels*sampleBytes), make([]float64, frames)
	_, _ = m.Read(encoded)
	for i := range left {
		left[i] = float64(math.Float32frombits(binary.LittleEndian.Uint32(encoded[i*channels*sampleBytes:])))
	}
	return left
}

// play reads in pieces that fit no block, and feeds only when the mixer calls.
func play(m *Mixer, frames int) (left []float64) {
	for len(left) < frames {
		left = append(left, read(m, min(333, frames-len(left)))...)
		select {
		case <-m.Calls():
			m.Feed()
		default:
		}
	}
	return left
}

func last(samples []float64) float64 { return samples[len(samples)-1] }

func largestStep(samples []float64) (step float64) {
	for i := 1; i < len(samples); i++ {
		step = max(step, math.Abs(samples[i]-samples[i-1]))
	}
	return step
}

func TestAVoiceHasThreeBuffersOfAtMost48KB(t *testing.T) {
	var v voice
	if size := unsafe.Sizeof(v.ring[0].samples); len(v.ring) != 3 || size > 48000 {
		t.Errorf("a voice has %d buffers of %d bytes", len(v.ring), size)
	}
}

func TestAnEffectComesOutUnchangedOneBlockLater(t *testing.T) {
	for _, frames := range []int{0, 1, firstFrames, firstFrames + bufferFrames, 5*bufferFrames + 7} {
		m, effect := loud(), &wave{sample: func(i int) float64 { return float64(1+i%1000) / 2048 }, frames: frames}
		m.PlayEffect(effect)
		for i, got := range play(m, frames+1000)[blockFrames:] {
			want := 0.0
			if i < frames {
				want = effect.sample(i)
			}
			if got != want {
				t.Fatalf("frame %d of %d is %v, want %v", i, frames, got, want)
			}
		}
		if !effect.closed || m.Sounding() || m.Underruns() > 0 {
			t.Errorf("after %d frames: closed %t, sounding %t, %d underruns", frames, effect.closed, m.Sounding(), m.Underruns())
		}
	}
}

func TestMixingAndFeedingAllocateNothing(t *testing.T) {
	m, p := loud(), make([]byte, 8*4*bufferFrames) // long enough to starve every voice
	m.PlayMusic(steady(0.5, endless))
	for range Effects {
		m.PlayEffect(steady(0.5, endless))
	}
	if n := testing.AllocsPerRun(10, func() { _, _ = m.Read(p); m.Feed() }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestAStarvedVoiceIsSilentAndThenCarriesOn(t *testing.T) {
	const buffered = firstFrames + 2*bufferFrames
	m, music := loud(), &wave{sample: func(i int) float64 { return 0.25 + float64(i/4)/(1<<15) }, frames: endless}
	m.PlayMusic(music)
	if starved := read(m, Rate/blockFrames*blockFrames)[blockFrames+buffered:]; slices.Max(starved) != 0 || m.Underruns() != 1 {
		t.Fatalf("a starved voice peaks at %v, with %d underruns", slices.Max(starved), m.Underruns())
	}
	m.Feed()
	after := play(m, Rate)[blockFrames:]
	if got, want := last(after), music.sample(buffered+len(after)-1); math.Abs(got-want) > 1e-6 {
		t.Errorf("it has come to %v, want %v", got, want)
	}
	if after[0] > 0.01 || m.Underruns() != 1 {
		t.Errorf("it comes back at %v, with %d underruns", after[0], m.Underruns())
	}
}

func TestEveryVoiceAtFullScaleIsTurnedDownAndNotClipped(t *testing.T) {
	tone := func(i int) float64 { return 0.999 * math.Sin(2*math.Pi*110*float64(i)/Rate) }
	m := loud()
	m.PlayMusic(&wave{sample: tone, frames: Rate})
	for range Effects {
		m.PlayEffect(&wave{sample: tone, frames: Rate})
	}
	heard := play(m, Rate)[blockFrames:]
	if peak := max(slices.Max(heard), -slices.Min(heard)); peak > ceiling+1e-6 || peak < 0.9 {
		t.Errorf("the peak is %v", peak)
	}
	for i := Rate / 10; i < len(heard); i++ {
		if want := ceiling * tone(i); math.Abs(heard[i]-want) > 0.1 {
			t.Fatalf("frame %d is %v, far from the %v of an unbent tone", i, heard[i], want)
		}
	}
	play(m, 2*Rate)
	m.PlayEffect(steady(0.5, Rate))
	if got := last(play(m, 1000)); got < 0.495 {
		t.Errorf("two seconds later 0.5 comes out as %v", got)
	}
}

func TestTheOldestEffectGivesWayWithoutAClick(t *testing.T) {
	m, oldest := loud(), steady(0.5, endless)
	m.PlayEffect(oldest)
	for range Effects - 1 {
		m.PlayEffect(steady(1.0/64, endless))
	}
	before := last(play(m, 1000))
	m.PlayEffect(steady(1.0/128, endless))
	heard := append([]float64{before}, play(m, Rate/60)...)
	if want := (Effects-1)/64.0 + 1.0/128; last(heard) != want || !oldest.closed {
		t.Errorf("a frame later the mix is %v, want %v; closed %t", last(heard), want, oldest.closed)
	}
	if step := largestStep(heard); step > 0.01 {
		t.Errorf("there is a step of %v", step)
	}
}

func TestMusicFadesSmoothlyAndKeepsItsPlaceAtZero(t *testing.T) {
	m, music := New(), steady(0.5, endless)
	m.PlayMusic(music)
	var heard []float64
	for _, fade := range []struct{ to, halfway float64 }{{1, 0.5}, {0.4, 0.7}, {0, 0.2}} {
		m.SetMusicLevel(fade.to, time.Second)
		part := play(m, Rate+3*blockFrames)
		if math.Abs(part[Rate/2]-fade.halfway/2) > 0.002 || math.Abs(last(part)-fade.to/2) > 1e-6 {
			t.Errorf("a fade to %v passes %v and ends at %v", fade.to, 2*part[Rate/2], 2*last(part))
		}
		heard = append(heard, part...)
	}
	if step := largestStep(heard); step > 1e-4 {
		t.Errorf("there is a step of %v", step)
	}
	place := music.at
	play(m, 2*Rate)
	if music.at != place || m.Sounding() || !m.Drained() {
		t.Errorf("silent music moved by %d frames; sounding %t, drained %t", music.at-place, m.Sounding(), m.Drained())
	}
}
