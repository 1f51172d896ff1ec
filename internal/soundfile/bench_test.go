package soundfile_test

import (
	"io"
	"strconv"
	"testing"
	"time"

	"wooords/audio/aiff"
	"wooords/internal/testkit/soundfiles"
)

const benchSeconds = 30

func benchMusic() []int16 {
	return soundfiles.Wave(soundfiles.Plucks).Samples(benchSeconds*soundfiles.Rate, 2, -3)
}

// reportCost reports and returns the microseconds spent on each second of sound.
func reportCost(b *testing.B, elapsed time.Duration, seconds int) float64 {
	cost := float64(elapsed.Microseconds()) / float64(b.N*seconds)
	b.ReportMetric(cost, "µs/sound-s")
	return cost
}

// BenchmarkDecode compares IMA4 with Vorbis on the same music, and with FFmpeg on the same file.
func BenchmarkDecode(b *testing.B) {
	music := benchMusic()
	ima4 := encoded(b, aiff.EncodeIMA4, music, 2)
	play := func(b *testing.B, file []byte) float64 {
		sound, batch := open(b, file), make([]int16, 8192)
		b.ReportAllocs()
		for b.Loop() {
			playThrough(b, sound, batch)
		}
		return reportCost(b, b.Elapsed(), benchSeconds)
	}
	var vorbisCost float64
	b.Run("Vorbis", func(b *testing.B) { vorbisCost = play(b, soundfiles.Export(b, music, 2, ffmpegVorbis)) })
	b.Run("IMA4", func(b *testing.B) {
		if cost := play(b, ima4); vorbisCost > 0 {
			b.ReportMetric(cost/vorbisCost, "of-Vorbis")
		}
	})
	b.Run("IMA4 by FFmpeg", func(b *testing.B) {
		path := soundfiles.Save(b, ima4)
		run := func(repeats int) time.Duration {
			start := time.Now()
			soundfiles.Run(b, nil, "ffmpeg", "-v", "error", "-stream_loop", strconv.Itoa(repeats), "-i", path, "-f", "null", "-")
			return time.Since(start)
		}
		// Taking away a run without repeats leaves out the cost of starting FFmpeg.
		const repeats = 5
		var elapsed time.Duration
		for b.Loop() {
			elapsed += run(repeats) - run(0)
		}
		reportCost(b, elapsed, repeats*benchSeconds)
	})
}

func BenchmarkEncodeIMA4(b *testing.B) {
	music := benchMusic()
	for b.Loop() {
		if err := aiff.EncodeIMA4(io.Discard, music, 2, soundfiles.Rate); err != nil {
			b.Fatal(err)
		}
	}
	reportCost(b, b.Elapsed(), benchSeconds)
}
