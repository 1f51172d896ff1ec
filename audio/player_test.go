package audio

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"wooords/internal/jobs"
)

const (
	musicPeak, snapPeak = 0.2, 0.5
	moment              = 100 * time.Millisecond
)

func builtIn(t testing.TB) fstest.MapFS {
	return fstest.MapFS{"music.aifc": toneFile(t, musicPeak, time.Second, 2), "snap.aifc": toneFile(t, snapPeak, 3*moment, 1)}
}

func TestTheDeviceRunsOnlyWhileThereIsSomethingToHear(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, builtIn(t))
		expectSuspended := func(when string) {
			t.Helper()
			r.listenFor(2 * time.Second)
			if r.running() {
				t.Errorf("the device runs %s", when)
			}
		}
		expectSuspended("before any sound")
		r.Play("snap")
		r.expectPeak(t, period, snapPeak)
		expectSuspended("after an effect")
		r.FadeMusic(1, moment)
		r.expectPeak(t, 5*time.Second, musicPeak)
		r.FadeMusic(0, moment)
		expectSuspended("with the music off")

		r.SetEffectsGain(0)
		r.Play("snap")
		r.runner.Wait()
		if r.running() {
			t.Error("an effect that is off starts the device")
		}
	})
}

func TestSilencingOutranksTheGainsAndKeepsThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, builtIn(t))
		r.FadeMusic(1, 0)
		r.Play("snap")
		r.listenFor(period)
		r.SetSilenced(true)
		r.FadeMusic(0.5, 0)
		r.Play("snap")
		r.expectPeak(t, moment, 0)
		r.SetSilenced(false)
		r.expectPeak(t, time.Second, musicPeak/2)
	})
}

// A download is a folder whose music opens, or fails to, when it is told.
type download struct {
	fs.FS
	done chan error
}

func (d download) Open(name string) (fs.File, error) {
	if strings.HasPrefix(name, "music") {
		if err := <-d.done; err != nil {
			return nil, err
		}
	}
	return d.FS.Open(name)
}

func TestMusicThatIsSlowOrFailsToOpenHoldsUpNoEffect(t *testing.T) {
	for outcome, want := range map[error]float64{nil: musicPeak, errors.New("offline"): 0} {
		synctest.Test(t, func(t *testing.T) {
			folder := download{builtIn(t), make(chan error)}
			r := newRig(t, folder)
			r.FadeMusic(1, 0)
			r.expectPeak(t, time.Minute/10, 0)
			r.Play("snap")
			r.expectPeak(t, period, snapPeak)
			folder.done <- outcome
			r.expectPeak(t, 3*time.Second, want)
			r.Play("snap") // and nothing asks for the music again
			r.runner.Wait()
		})
	}
}

func TestTheFirstGoodFileIsPlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		custom := fstest.MapFS{"SNAP.wav": toneFile(t, 0.8, moment, 2)}
		r := newRig(t, custom, builtIn(t))
		r.Play("snap")
		r.expectPeak(t, period, 0.8)
		r.listenFor(time.Second)

		custom["SNAP.wav"] = &fstest.MapFile{Data: []byte("not a sound at all")}
		r.Play("snap")
		r.Play("unheard-of")
		r.expectPeak(t, period, snapPeak)
		if bad, absent := Check(custom, "snap"), Check(custom, "music"); bad == nil || absent != nil {
			t.Errorf("a bad file gives %v, and no file %v", bad, absent)
		}
	})
}

func TestReloadingRestartsOnlyMusicThatHasChanged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		custom := fstest.MapFS{}
		r := newRig(t, custom, builtIn(t))
		r.FadeMusic(1, time.Second)
		r.listenFor(2 * time.Second)
		r.Reload()
		r.expectPeak(t, moment, musicPeak) // a restart would still be fading in

		custom["music.aiff"] = toneFile(t, 0.7, time.Second, 1)
		r.Reload()
		r.expectPeak(t, 2*time.Second, 0.7)
		clear(custom)
		r.Reload()
		r.expectPeak(t, 2*time.Second, musicPeak)
	})
}

// untouched is a folder that fails its test if it is used.
type untouched struct{ *testing.T }

func (u untouched) Open(name string) (fs.File, error) {
	u.Errorf("%q is opened", name)
	return nil, fs.ErrNotExist
}

func TestWithNoDeviceNothingIsDecoded(t *testing.T) {
	for _, open := range []Opener{nil, func(io.Reader) (Device, error) { return nil, errors.New("no sound card") }} {
		runner := jobs.NewRunner(func() {})
		p := New(Config{Jobs: runner, Folders: []fs.FS{untouched{t}}, Music: "music", Open: open})
		runner.Wait()
		p.SetEffectsGain(1)
		p.FadeMusic(1, 0)
		p.Play("snap")
		runner.Wait()
	}
}

// The test's bubble also fails if a goroutine is left listening to the lost device.
func TestADeviceThatGoesAwayIsLetGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, builtIn(t))
		r.FadeMusic(1, 0)
		r.expectPeak(t, moment, musicPeak)
		r.locked(func() { r.failure = errors.New("unplugged") })
		for range 100 {
			r.Play("snap")
		}
		r.runner.Wait()
		if r.device != nil {
			t.Error("the device is still in use")
		}
	})
}

func TestMemoryDoesNotGrowWithATracksLength(t *testing.T) {
	allocatedFor := func(length time.Duration) (bytes uint64) {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "music.aifc"), toneFile(t, musicPeak, length, 2).Data, 0o600); err != nil {
			t.Fatal(err)
		}
		synctest.Test(t, func(t *testing.T) {
			var before, after runtime.MemStats
			r := newRig(t, os.DirFS(dir))
			runtime.ReadMemStats(&before)
			r.FadeMusic(1, 0)
			r.expectPeak(t, 10*time.Second, musicPeak)
			runtime.ReadMemStats(&after)
			bytes = after.TotalAlloc - before.TotalAlloc
		})
		return bytes
	}
	const slack = 64 << 10 // the long file is 470 KB, and 1.7 MB decoded
	if short, long := allocatedFor(time.Second/2), allocatedFor(10*time.Second); long > short+slack || long > 3*slack {
		t.Errorf("playing allocates %d bytes for a short track and %d for a long one", short, long)
	}
}
