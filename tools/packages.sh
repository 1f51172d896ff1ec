#!/bin/sh
# Installs whichever of the named Debian packages are missing. On other
# systems it does nothing: what needs a package will name it when it fails.
set -eu
command -v apt-get >/dev/null || exit 0

exit_unless_missing() {
	missing=
	for package in "$@"; do
		dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
	done
	[ -n "$missing" ] || exit 0
}

exit_unless_missing "$@"
# Parallel jobs of make take turns, since a second apt-get fails rather than waits.
exec 9<"$0"
flock 9
exit_unless_missing "$@"

echo "Installing$missing"
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -qq
# A daemon that a package starts must not inherit the lock.
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null 9<&-
