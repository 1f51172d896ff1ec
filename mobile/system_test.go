package mobile

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"wooords/internal/platform"
)

func TestVoiceOverHearsWhatScores(t *testing.T) {
	p := playing(t)
	p.spell("FLOW")
	if p.lastHeard() != "flow, 100 points" || len(p.host.haptics) == 0 {
		t.Errorf("heard %q and felt %v", p.host.heard, p.host.haptics)
	}
	p.Signal(SignalEscape, 0, 0)
	p.settle()
	p.choose("Settings")
	p.signalAt(SignalDecrease, p.find(RoleSlider, "Music volume"))
	p.settle()
	if p.find(RoleSlider, "Music volume").Value != "50%" {
		t.Errorf("the slider is %v", p.find(RoleSlider, "Music volume"))
	}
}

func TestTheScreenIsDescribedOnlyToAReader(t *testing.T) {
	p := newPhone(t)
	p.environment.ReadsScreen = false
	p.launch(challenge)
	if p.host.descriptions > 0 {
		t.Fatal("the screen was described to nobody")
	}
	p.environment.ReadsScreen = true
	p.SetEnvironment(&p.environment)
	p.settle()
	if len(p.elements("magnet")) != 9 {
		t.Errorf("a reader that starts late is told %v", p.elements(""))
	}
}

func TestAGlideIsDescribedSparinglyAndItsEndAtOnce(t *testing.T) {
	host := &fakeHost{}
	r := reader{host: host}
	show := func(frame int, x float64, idle bool) {
		r.latest = &platform.Screen{Elements: []platform.Element{{X: x}}}
		r.catchUp(time.Duration(frame)*tick, idle)
	}
	for frame := range 60 {
		show(frame, float64(frame), false)
	}
	show(60, 60, true)
	show(99, 60, true) // which is no news
	if host.descriptions != 5 || host.screen.At(0).X != 60 {
		t.Errorf("described %d times, last as %+v", host.descriptions, host.screen.At(0))
	}
}

func TestAShakeScatters(t *testing.T) {
	p := playing(t)
	before := p.elements("magnet")
	p.Signal(SignalShaken, 0, 0)
	p.settle()
	if slices.Equal(before, p.elements("magnet")) {
		t.Errorf("the magnets are still at %v", before)
	}
}

func TestControlsKeepInsideTheSafeArea(t *testing.T) {
	p := playing(t)
	p.environment.Top, p.environment.Right = 120, 50
	p.SetEnvironment(&p.environment)
	p.settle()
	for _, e := range p.elements("button") {
		if e.Y < 120 || e.X+e.Width > 393-50 {
			t.Errorf("%+v is covered", e)
		}
	}
	p.find("button", "Pause")
}

func TestTheGameHasThePhonesLook(t *testing.T) {
	p := playing(t)
	p.SetEnvironment(&Environment{Dark: true})
	dark := p.config.Host.Appearance()
	p.SetEnvironment(&Environment{ReducedMotion: true})
	if still := p.config.Host.Appearance(); dark != (platform.Appearance{Dark: true}) || still != (platform.Appearance{ReducedMotion: true}) {
		t.Errorf("the game was told %+v and then %+v", dark, still)
	}
}

func TestTheDateIsThePhones(t *testing.T) {
	p := playing(t) // at 23:30 UTC on 25 December
	for _, c := range []struct {
		name                string
		hours               int
		now, halfAYearLater string
	}{
		{"Europe/London", 0, "25 23:30 +0000", "+0100"},
		{"Asia/Tokyo", 9, "26 08:30 +0900", "+0900"},
		{"Europe/London", 1, "26 00:30 +0100", "+0100"}, // a change of law since this build
		{"Mars/Olympus", -8, "25 15:30 -0800", "-0800"},
	} {
		p.SetEnvironment(&Environment{ZoneName: c.name, ZoneOffset: c.hours * 3600})
		now := p.config.Host.Now()
		if now.Format("02 15:04 -0700") != c.now || now.AddDate(0, 6, 0).Format("-0700") != c.halfAYearLater {
			t.Errorf("in %s at %+d it is %v, want %s", c.name, c.hours, now, c.now)
		}
	}
}

func TestWithNoSiteASharedLinkLeadsToTheApp(t *testing.T) {
	sender := playing(t)
	sender.choose("Pause", "See results", "Share")
	if len(sender.host.shared) != 1 || !strings.HasSuffix(sender.host.shared[0], "\n"+challenge) {
		t.Errorf("shared %q, want it to end with %s", sender.host.shared, challenge)
	}
}

func TestTextIsTypedInTheSystemsOwnAlert(t *testing.T) {
	p := playing(t)
	p.host.typing = func(prompt *Prompt) {
		prompt.Answer(prompt.Title + " " + prompt.Text + " " + prompt.Keyboard)
		prompt.Answer("a cancellation that comes too late")
	}
	got := p.config.Host.AskText(platform.Prompt{Title: "Code", Text: "WDE", Keyboard: platform.CodeKeyboard})
	if want := "Code WDE " + KeyboardCode; got != want || !p.config.Host.HasTextEntry() {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnExportGoesToTheShareSheet(t *testing.T) {
	p := playing(t)
	if path, err := p.config.Host.Export("me.json", []byte("{}")); path != "" || err != nil {
		t.Fatalf("exported to %q, %v", path, err)
	}
	if data, err := os.ReadFile(p.host.shared[0]); string(data) != "{}" || !strings.HasSuffix(p.host.shared[0], "/me.json") {
		t.Errorf("shared %q, holding %q, %v", p.host.shared, data, err)
	}
}
