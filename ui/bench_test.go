package ui

import (
	"errors"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"wooords/assets"
	"wooords/game"
	"wooords/internal/testkit/display"
	"wooords/internal/testkit/pilot"
	"wooords/puzzles"
)

// A juggler keeps a magnet moving under a finger while words burst into stars.
type juggler struct {
	*rig
	words []string
	frame int
}

func newJuggler(t testing.TB) *juggler {
	j := &juggler{rig: playing(t, wonderful)}
	j.words = slices.DeleteFunc(j.Goal(wonderful), func(word string) bool { return len(word) != 4 })
	return j
}

// practiseAnew ends the open run, and starts a practice run from nothing.
func (r *rig) practiseAnew() {
	p := r.game.stage.Player
	if err := errors.Join(p.Move((*game.Round).Reveal), p.Again(wonderful)); err != nil {
		r.T.Fatal(err)
	}
}

// burst scores a word, in a new attempt so that the words never run out, and picks up a magnet.
func (j *juggler) burst() {
	j.host.Unread = false
	j.Up(0)
	if len(j.found()) == len(j.words) {
		j.practiseAnew()
		j.Settle()
	}
	j.Press(ebiten.KeyEnter)
	j.Type(j.words[len(j.found())])
	for _, magnet := range j.Magnets() {
		if magnet.Value == "" {
			x, y := pilot.Centre(magnet)
			j.Down(0, x, y)
			break
		}
	}
	j.Tick(1)
	j.config.Jobs.Wait()
	j.host.Unread, j.hasty = true, true
}

// play is one frame. It must be called within one.
func (j *juggler) play() {
	j.frame++
	sin, cos := math.Sincos(float64(j.frame) / 9)
	j.Move(0, 195+120*cos, 640+40*sin)
	j.Tick(1)
	j.draw()
}

const framesPerBurst = 40

// BenchmarkDragWithStars plays the same frames in three new games. A shared machine stalls in more than
// one frame in a hundred, so beside the p99 of them all is that of each frame's middle time.
func BenchmarkDragWithStars(b *testing.B) {
	const games, frames = 3, 25 * framesPerBurst
	var ours, bare [frames][]time.Duration
	timed := func(times *[]time.Duration, work func()) {
		display.WithinFrame(func() {
			start := time.Now()
			work()
			*times = append(*times, time.Since(start))
		})
	}
	for b.Loop() {
		for range games {
			j, word := newJuggler(b), oneWord(b)
			for frame := range frames {
				if frame%framesPerBurst == 0 {
					j.burst()
				}
				timed(&ours[frame], j.play)
				timed(&bare[frame], word)
			}
		}
	}
	var middles []time.Duration
	for _, times := range ours {
		middles = append(middles, percentile(50, times))
	}
	b.ReportMetric(float64(percentile(50, middles)), "ns/op")
	b.ReportMetric(percentile(99, middles).Seconds()*1000, "middle-p99-ms")
	b.ReportMetric(percentile(99, ours[:]...).Seconds()*1000, "p99-ms")
	b.ReportMetric(percentile(99, bare[:]...).Seconds()*1000, "bare-p99-ms")
}

func percentile(percent int, times ...[]time.Duration) time.Duration {
	all := slices.Concat(times...)
	slices.Sort(all)
	return all[len(all)*percent/100]
}

// oneWord returns what a bare window does in a frame.
func oneWord(b *testing.B) func() {
	font, err := assets.Files.Open("fonts/Fredoka-Medium.ttf")
	if err != nil {
		b.Fatal(err)
	}
	source, err := text.NewGoTextFaceSource(font)
	if err != nil {
		b.Fatal(err)
	}
	screen, face := ebiten.NewImage(390, 844), &text.GoTextFace{Source: source, Size: 40}
	return func() {
		screen.Clear()
		text.Draw(screen, "Wooords", face, nil)
	}
}

// BenchmarkScoringAWord times the frame that scores and saves a word, for a new
// player and a veteran in turn.
func BenchmarkScoringAWord(b *testing.B) {
	rigs := [...]*rig{newRig(b), newRig(b)}
	pilot.MakeVeteran(b, rigs[1].storage)
	var spent [len(rigs)]time.Duration
	for _, r := range rigs {
		r.launch(wonderful).host.Unread = true
	}
	for b.Loop() {
		for i, r := range rigs {
			r.practiseAnew()
			r.Tick(1)
			r.Type("flo")
			r.expectFound()
			r.config.Jobs.Wait()
			start := time.Now()
			r.Type("w")
			spent[i] += time.Since(start)
			r.expectFound("flow")
		}
	}
	b.ReportMetric(float64(spent[1])/float64(b.N), "ns/op")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "veteran/new")
}

// BenchmarkAnHourOfPlay compares the memory in use after ten minutes of game time
// and after sixty, playing along the path with six frames drawn a word.
func BenchmarkAnHourOfPlay(b *testing.B) {
	for b.Loop() {
		r := playing(b, puzzles.LevelID(1))
		playUntil := func(end time.Duration) (heapMB, residentMB float64) {
			for r.elapsed < end {
				for _, word := range r.Solution(r.game.stage.Player.Header().Puzzle) {
					r.TypeWords(word)
					for range 6 {
						r.Tick(10)
						display.WithinFrame(r.draw)
					}
					r.wait(3 * time.Second)
				}
				r.Choose("Next ")
				if r.Top() == "new-pack" {
					r.Back()
				}
			}
			debug.FreeOSMemory()
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			return float64(stats.HeapAlloc) / (1 << 20), display.ResidentMB(b, os.Getpid())
		}
		earlyHeap, early := playUntil(10 * time.Minute)
		lateHeap, late := playUntil(time.Hour)
		b.ReportMetric(lateHeap-earlyHeap, "heap-growth-MB")
		b.ReportMetric(late/early, "resident-60/10-min")
	}
}
