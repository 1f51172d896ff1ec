#!/bin/sh
# Installs the word lists that the dictionary is built from, if they are missing.
set -eu
cd "$(dirname "$0")"

if [ ! -f /usr/share/dict/scowl/english-words.80 ]; then
	if ! command -v apt-get >/dev/null; then
		echo "install.sh: SCOWL comes from Debian's scowl package, and there is no apt-get here" >&2
		exit 1
	fi
	../packages.sh scowl
fi

if ! cmp -s package-lock.json node_modules/.installed; then
	if ! command -v npm >/dev/null; then
		echo "install.sh: the other word lists come from npm, which is not installed" >&2
		exit 1
	fi
	npm ci --ignore-scripts --no-audit --no-fund
	cp package-lock.json node_modules/.installed
fi
