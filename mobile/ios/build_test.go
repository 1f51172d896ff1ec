package ios_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

type entitlements struct {
	GameCenter bool     `json:"com.apple.developer.game-center"`
	Domains    []string `json:"com.apple.developer.associated-domains"`
}

func TestTheSimulatorBuildNeedsNoSettings(t *testing.T) {
	m := newMac(t)
	m.mustMake("ios")
	calls := m.expectCalls("make", "go", "xcodegen", "xcodebuild")
	oldest := readProject(t, read(t, "project.yml")).Options.DeploymentTarget["iOS"]
	if bind := calls[1]; bind.after("-target") != "ios" || bind.after("-iosversion") != oldest {
		t.Errorf("bound with %q, want iOS %s", bind, oldest)
	}
	if build := calls[3]; build.after("-destination") != "generic/platform=iOS Simulator" {
		t.Errorf("built with %q", build)
	}
	if got := readPlist[entitlements](t, m.path("build/ios/Wooords.entitlements")); !got.GameCenter || got.Domains != nil {
		t.Errorf("with no site, the entitlements are %+v", got)
	}

	icons := m.path("build/ios/Assets.xcassets/" + m.buildSettings()["ASSETCATALOG_COMPILER_APPICON_NAME"] + ".appiconset/")
	var set struct{ Images []struct{ Filename string } }
	must(t, json.Unmarshal([]byte(read(t, icons+"/Contents.json")), &set))
	if read(t, icons+"/"+set.Images[0].Filename) != read(t, root+"/packaging/icon/icon-1024.png") {
		t.Error("the app does not have the game's icon")
	}
}

func TestAnUploadCarriesEverySetting(t *testing.T) {
	m := newMac(t, append(uploadSettings,
		"VERSION=v1.2.0-beta.1", "SERVER=https://api.words.example", "SITE=https://words.example/play/", "MASKED_KEY=c0ffee")...)
	m.mustMake("testflight")
	calls := m.expectCalls("make", "go", "xcodegen", "xcodebuild", "codesign", "xcodebuild")
	bind, archive, sign, upload := calls[1], calls[3], calls[4], calls[5]
	expect := func(what, got, want string) {
		t.Helper()
		if got != want {
			t.Errorf("%s is %q, want %q", what, got, want)
		}
	}

	expect("-ldflags", bind.after("-ldflags"), "-X wooords/internal/cli.Version=1.2.0-beta.1 -X wooords/internal/clientkey.masked=c0ffee"+
		" -X wooords/internal/release.Server=https://api.words.example -X wooords/internal/release.Site=https://words.example/play/"+
		" -X wooords/internal/release.Privacy=https://words.example/privacy -X wooords/internal/release.Contact=mailto:help@words.example")
	settings := m.buildSettings()
	expect("the version", settings["MARKETING_VERSION"], "1.2.0")
	expect("the bundle ID", settings["PRODUCT_BUNDLE_IDENTIFIER"], "org.example.words")
	expect("the team", settings["DEVELOPMENT_TEAM"], "AB12345678")

	expect("the configuration", archive.after("-configuration"), "Release")
	glob(t, m.path(sign[len(sign)-1]))
	if got := readPlist[entitlements](t, m.path(sign.after("--entitlements"))); !got.GameCenter || !slices.Equal(got.Domains, []string{"applinks:words.example"}) {
		t.Errorf("the entitlements are %+v", got)
	}
	var association struct {
		Applinks struct {
			Details []struct {
				AppIDs     []string
				Components []map[string]string
			}
		}
	}
	must(t, json.Unmarshal([]byte(read(t, m.path("build/ios/apple-app-site-association"))), &association))
	expect("the app that the site names", association.Applinks.Details[0].AppIDs[0], "AB12345678.org.example.words")
	expect("the links that open it", fmt.Sprint(association.Applinks.Details[0].Components), "[map[#:challenge=*] map[#:daily=*] map[#:room=*]]")

	expect("the archive", upload.after("-archivePath"), archive.after("-archivePath"))
	expect("the key", upload.after("-authenticationKeyPath"), m.path("my keys/key.p8"))
	expect("its ID", upload.after("-authenticationKeyID"), "KEY1234567")
	expect("its issuer", upload.after("-authenticationKeyIssuerID"), "00000000-1111-2222-3333-444444444444")
	options := readPlist[struct{ Method, Destination, TeamID string }](t, m.path(upload.after("-exportOptionsPlist")))
	expect("the export", options.Method+" "+options.Destination+" "+options.TeamID, "app-store-connect upload AB12345678")
}

func TestTheNameAndTheAnswerOnEncryptionReachTheApp(t *testing.T) {
	type info struct {
		CFBundleName, CFBundleDisplayName string
		ITSAppUsesNonExemptEncryption     *bool
		ITSEncryptionExportComplianceCode *string
	}
	const awkward = `Zoë's <A/B> & "C\1"`
	for _, c := range []struct {
		settings []string
		want     info
	}{
		{nil, info{"Wooords", "Wooords", nil, nil}},
		{[]string{"DISPLAY_NAME= " + awkward + "\r\n", "NON_EXEMPT_ENCRYPTION=No "}, info{awkward, awkward, new(false), nil}},
		{[]string{"NON_EXEMPT_ENCRYPTION=false", "ENCRYPTION_CODE=left/over"}, info{"Wooords", "Wooords", new(false), nil}},
		{[]string{"NON_EXEMPT_ENCRYPTION=YES", "ENCRYPTION_CODE=c0de-1"}, info{"Wooords", "Wooords", new(true), new("c0de-1")}},
	} {
		m := newMac(t, c.settings...)
		m.mustMake("ios")
		path := m.path("mobile/ios/" + m.buildSettings()["INFOPLIST_FILE"])
		if !reflect.DeepEqual(readPlist[info](t, path), c.want) {
			t.Errorf("%q gives:\n%s", c.settings, read(t, path))
		}
	}
}

func TestTheWorkflowPassesOnEverySettingOfAnUpload(t *testing.T) {
	workflow := read(t, root+"/.github/workflows/ios.yml")
	tidied := regexp.MustCompile(`(?m)^\ttidy (.*)`).FindAllStringSubmatch(read(t, root+"/packaging/settings.sh")+read(t, root+"/packaging/ios/build.sh"), -1)
	if len(tidied) == 0 {
		t.Fatal("the scripts read no settings")
	}
	for _, names := range tidied {
		for name := range strings.FieldsSeq(names[1]) {
			if name != "BUILD_NUMBER" && !regexp.MustCompile(` `+name+`[:=]`).MatchString(workflow) {
				t.Errorf("the workflow does not set %s", name)
			}
		}
	}
}

func TestTheBuildNumberRisesWithTheClock(t *testing.T) {
	numberAt := func(when time.Time) int {
		m := newMac(t, append(uploadSettings, "FAKE_TIME="+strconv.FormatInt(when.Unix(), 10))...)
		m.mustMake("testflight")
		number, err := strconv.Atoi(m.buildSettings()["CURRENT_PROJECT_VERSION"])
		must(t, err)
		return number
	}
	newYear := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	if before, after := numberAt(newYear.Add(-time.Second)), numberAt(newYear); after <= before {
		t.Errorf("build %d came after build %d", after, before)
	}
}

func TestWhatIsMissingIsNamedBeforeAnyWork(t *testing.T) {
	with := func(settings ...string) []string { return slices.Concat(uploadSettings, settings) }
	for _, c := range []struct {
		name, target string
		settings     []string
		uninstall    []string
		want         []string
	}{
		{"Linux", "ios", []string{"FAKE_SYSTEM=Linux"}, []string{"xcodebuild"}, []string{"not a Mac", "Xcode is not installed"}},
		{"no tools", "testflight", with(), []string{"go", "xcodegen", "npm", "codesign"}, []string{"go is not", "xcodegen is not", "npm is not", "codesign is not"}},
		{"no SDK", "ios", []string{"FAKE_MISSING_SDK=iphonesimulator"}, nil, []string{"no iphonesimulator SDK"}},
		{"only an older platform", "testflight", with("FAKE_RUNTIME=18.6"), nil, []string{"no iOS 26.1 platform"}},
		{"another minor version's platform", "ios", []string{"FAKE_SDK=26.4"}, nil, []string{"no iOS 26.4 platform"}},
		{"a broken platform", "ios", []string{"FAKE_RUNTIME_STATE= (unavailable, failed to open)"}, nil, []string{"no iOS 26.1 platform"}},
		{"no iPhone", "ios-smoke", []string{"FAKE_DEVICE=iPad mini"}, nil, []string{"no iPhone simulator"}},
		{"an old Xcode", "testflight", with("FAKE_XCODE=16.4"), nil, []string{"this is Xcode 16"}},
		{"no settings", "testflight", nil, nil, []string{
			"TEAM_ID is not set", "BUNDLE_ID is not set", "ASC_KEY_ID is not set", "ASC_ISSUER_ID is not set", "ASC_KEY_FILE is not set",
			"PRIVACY_URL is not set", "CONTACT is not set", "NON_EXEMPT_ENCRYPTION is not set",
		}},
		{"a blank contact", "testflight", with("CONTACT= \n"), nil, []string{"CONTACT is not set"}},
		{"no encryption code", "testflight", with("NON_EXEMPT_ENCRYPTION=yes"), nil, []string{"ENCRYPTION_CODE is not set"}},
		{"mistyped answers", "testflight", with("PRIVACY_URL=http://words.example", "CONTACT=help", "NON_EXEMPT_ENCRYPTION=maybe", "DISPLAY_NAME=Two\nlines"), nil, []string{
			"PRIVACY_URL is", "CONTACT is", "NON_EXEMPT_ENCRYPTION is", "DISPLAY_NAME is",
		}},
		{"no key", "testflight", with("ASC_KEY_FILE=lost.p8"), nil, []string{`"lost.p8"`}},
		{"mistyped settings", "ios", []string{
			"VERSION=latest", "BUILD_NUMBER=1.x", "TEAM_ID=My Team", "BUNDLE_ID=a/b", "SERVER=https://a b", "SITE=http://words.example", "MASKED_KEY=plain\nc0ffee",
		}, nil, []string{"VERSION is", "BUILD_NUMBER is", "TEAM_ID is", "BUNDLE_ID is", "SERVER is", "SITE is", "MASKED_KEY is"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := newMac(t, c.settings...)
			m.uninstall(c.uninstall...)
			out, err := m.make(c.target)
			named := !slices.ContainsFunc(c.want, func(want string) bool { return !strings.Contains(out, want) })
			if err == nil || !named || strings.Count(out, "\n  - ") != len(c.want) {
				t.Errorf("want a failure for just %q, and got %v:\n%s", c.want, err, out)
			}
			m.expectCalls()
		})
	}
}

func TestAFailedArchiveIsNotUploaded(t *testing.T) {
	m := newMac(t, append(uploadSettings, "FAKE_FAILURE==NO archive")...)
	if out, err := m.make("testflight"); err == nil {
		t.Errorf("it succeeded:\n%s", out)
	}
	m.expectCalls("make", "go", "xcodegen", "xcodebuild")
}
