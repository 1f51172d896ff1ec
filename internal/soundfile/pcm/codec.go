package pcm

import (
	"encoding/binary"
	"fmt"
	"math"
)

// A Codec decodes packets of a fixed size. Each belongs to one channel, and the channels take turns.
type Codec interface {
	// Packet returns the size of a packet and the number of samples in it.
	Packet() (bytes, samples int)
	// Decode turns whole packets, as many for each channel, into interleaved samples.
	Decode(samples []int16, packets []byte) error
	// Reset forgets whatever earlier packets left behind.
	Reset()
}

// Signed returns the codec of two's complement samples, aligned to the top of their bytes.
func Signed(bits int, order binary.ByteOrder) (Codec, error) {
	if bits < 1 || bits > 32 {
		return nil, fmt.Errorf("%d-bit samples are not supported: use 8, 16, 24 or 32", bits)
	}
	size := (bits + 7) / 8
	if size == 1 {
		return plain{1, func(b []byte) int16 { return int16(b[0]) << 8 }}, nil
	}
	top := 0
	if order == binary.LittleEndian {
		top = size - 2
	}
	return plain{size, func(b []byte) int16 { return int16(order.Uint16(b[top:])) }}, nil
}

// Unsigned8 returns the codec of bytes in which 128 is silence.
func Unsigned8() Codec {
	return plain{1, func(b []byte) int16 { return int16(b[0]^0x80) << 8 }}
}

// Float returns the codec of IEEE 754 samples.
func Float(bits int, order binary.ByteOrder) (Codec, error) {
	switch bits {
	case 32:
		return plain{4, func(b []byte) int16 { return Quantise(float64(math.Float32frombits(order.Uint32(b)))) }}, nil
	case 64:
		return plain{8, func(b []byte) int16 { return Quantise(math.Float64frombits(order.Uint64(b))) }}, nil
	}
	return nil, fmt.Errorf("%d-bit floating-point samples are not supported: use 32 or 64", bits)
}

// Quantise converts a sample whose full scale is 1. It clips what is louder, and makes NaN silent.
func Quantise(x float64) int16 {
	x *= 1 << 15
	switch {
	case x >= math.MaxInt16:
		return math.MaxInt16
	case x <= math.MinInt16:
		return math.MinInt16
	case math.IsNaN(x):
		return 0
	}
	return int16(math.RoundToEven(x))
}

// plain is a codec without compression, whose packet is one sample.
type plain struct {
	size    int
	convert func([]byte) int16
}

func (p plain) Packet() (bytes, samples int) { return p.size, 1 }

func (p plain) Decode(samples []int16, packets []byte) error {
	for i := range samples {
		samples[i] = p.convert(packets[i*p.size:])
	}
	return nil
}

func (plain) Reset() {}
