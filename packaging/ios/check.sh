# shellcheck shell=sh
# The checks that build.sh makes before it starts. Each adds to $problems, so
# that one run names everything that is missing.

problems=
oldest_xcode=26

problem() { problems="$problems
  - $*"; }

# need_tool NAME ADVICE
need_tool() { command -v "$1" >/dev/null || problem "$1 is not installed: $2"; }

# want NAME VALUE PATTERN DESCRIPTION passes an empty value.
want() {
	[ -z "$2" ] || printf %s "$2" | tr '\n' ' ' | LC_ALL=C grep -Eqx "$3" || problem "$1 is \"$2\": want $4"
}

# need NAME VALUE PATTERN DESCRIPTION
need() {
	[ -n "$2" ] || problem "$1 is not set: want $4"
	want "$@"
}

check_tools() {
	[ "$(uname)" = Darwin ] || problem "this is not a Mac, and Apple's tools run nowhere else"
	need_tool go "brew install go"
	need_tool xcodegen "brew install xcodegen"
	need_tool make "it comes with Xcode"
	[ -f assets/definitions/definitions.bin ] || need_tool npm "brew install node (the definitions are built with it)"

	# Without Xcode, macOS has an xcodebuild that only complains.
	xcode=$(xcodebuild -version 2>/dev/null | sed -n 's/^Xcode \([0-9]*\).*/\1/p')
	if [ -z "$xcode" ]; then
		problem "Xcode is not installed, or not selected: sudo xcode-select --switch /Applications/Xcode.app"
		return
	fi
	if [ "$xcode" -lt $oldest_xcode ]; then
		problem "this is Xcode $xcode: want $oldest_xcode or later"
		return
	fi
	for sdk in iphoneos iphonesimulator; do
		xcrun --sdk $sdk --show-sdk-path >/dev/null 2>&1 || problem "Xcode has no $sdk SDK: xcodebuild -downloadPlatform iOS"
	done
	# A new Xcode has both SDKs, and builds for neither until this is downloaded too.
	xcrun simctl list runtimes 2>/dev/null | grep -q "^iOS $xcode\\." ||
		problem "Xcode has no iOS $xcode platform: xcodebuild -runFirstLaunch && xcodebuild -downloadPlatform iOS"
}

check_settings() {
	want VERSION "$VERSION" '[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?' "something like 1.2.0 or 1.2.0-beta.1"
	want BUILD_NUMBER "$BUILD_NUMBER" '[1-9][0-9]{0,17}' "a whole number above the last upload's"
	want SERVER "$SERVER" "https?://[^[:space:]\"']+" "an address such as https://wooords.example"
	want SITE "$SITE" "https://[0-9A-Za-z.-]+(/[^[:space:]\"'#]*)?" "an https address with no port, such as https://wooords.example"
	want MASKED_KEY "$MASKED_KEY" '[0-9a-f]+' "the output of wooords-kit mask-key"
}

# check_identity TEST, which is want or need
check_identity() {
	$1 TEAM_ID "$TEAM_ID" '[0-9A-Z]{10}' "the ten characters under Membership in your Apple Developer account"
	$1 BUNDLE_ID "$BUNDLE_ID" '[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)+' "the app's bundle ID, such as com.example.wooords"
}

check_upload() {
	need_tool codesign "it comes with macOS"
	need ASC_KEY_ID "$ASC_KEY_ID" '[0-9A-Z]{10,}' "the ID of an App Store Connect key with the Admin role"
	need ASC_ISSUER_ID "$ASC_ISSUER_ID" '[0-9A-Fa-f-]{36}' "the issuer ID that App Store Connect shows above its keys"
	if [ -z "$ASC_KEY_FILE" ]; then
		problem "ASC_KEY_FILE is not set: want the path of that key's .p8 file"
	elif ! grep -qs 'BEGIN PRIVATE KEY' "$ASC_KEY_FILE"; then
		problem "ASC_KEY_FILE is \"$ASC_KEY_FILE\", which is not a readable .p8 key"
	fi
}

stop_at_problems() {
	[ -n "$problems" ] || return 0
	printf 'Cannot build for iOS yet (see docs/shipping.md):%s\n' "$problems" >&2
	exit 1
}
