package input

import (
	"slices"
	"sync"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/ui/internal/geom"
)

// pointsPerWheelUnit is 1 because a browser's wheel counts in points already.
const pointsPerWheelUnit = 1

// fingers takes touches from the page. Ebitengine keeps only their latest state,
// which misses a tap that falls between two frames and never ends a cancelled touch.
type fingers struct {
	listening sync.Once

	mu     sync.Mutex
	queued []Event
}

func (s *fingers) poll(events []Event) []Event {
	s.listening.Do(s.listen)
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queued) == 0 {
		return events
	}
	now := milliseconds(js.Global().Get("performance").Call("now"))
	for _, event := range s.queued {
		event.Time -= now // a slow frame must neither make nor break a double tap
		events = append(events, event)
	}
	s.queued = s.queued[:0]
	return events
}

func milliseconds(count js.Value) time.Duration {
	return time.Duration(count.Float() * float64(time.Millisecond))
}

func (s *fingers) listen() {
	for name, kind := range map[string]Kind{"touchstart": Down, "touchmove": Move, "touchend": Up, "touchcancel": Cancel} {
		onCanvas(name, func(event js.Value) { s.take(kind, event.Get("changedTouches"), milliseconds(event.Get("timeStamp"))) })
	}
}

// onCanvas hears an event after the page's own listeners, and before Ebitengine's, which may run a frame.
func onCanvas(name string, handle func(event js.Value)) {
	js.Global().Get("document").Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		if event := args[0]; event.Get("target").Get("localName").String() == "canvas" {
			handle(event)
		}
		return nil
	}), true)
}

func (s *fingers) take(kind Kind, touches js.Value, when time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i := range touches.Length() {
		touch := touches.Index(i)
		at := geom.Pt(touch.Get("clientX").Float(), touch.Get("clientY").Float()).Mul(ebiten.Monitor().DeviceScaleFactor())
		// Safari's identifiers can be negative, and so could pass for the mouse.
		event := Event{Kind: kind, Pointer: int(uint32(touch.Get("identifier").Int())), At: at, Time: when}
		switch last := len(s.queued) - 1; {
		case kind == Cancel: // the page signals it, and so ends what the scenes have seen of the touch
			s.queued = slices.DeleteFunc(s.queued, func(e Event) bool { return e.Pointer == event.Pointer })
		case kind == Move && last >= 0 && s.queued[last].Kind == Move && s.queued[last].Pointer == event.Pointer:
			s.queued[last] = event
		default:
			s.queued = append(s.queued, event)
		}
	}
}
