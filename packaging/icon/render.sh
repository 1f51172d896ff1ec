#!/bin/sh
# Renders icon.svg in every form that is checked in.
set -eu
cd "$(dirname "$0")"
../../tools/packages.sh librsvg2-bin optipng icnsutils
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# optipng also drops the alpha channel of an opaque picture, as the App Store demands.
render() {
	rsvg-convert --width "$2" --output "$3" "$1"
	optipng -quiet -strip all "$3"
}

render icon.svg 1024 icon-1024.png
render rounded.svg 256 rounded-256.png
for size in 16 32 48 128; do
	render rounded.svg $size ../../internal/app/icon/rounded-$size.png
done
for size in 16 32 128 256 512; do
	rsvg-convert --width $size --output "$scratch/$size.png" macos.svg
done
png2icns Wooords.icns "$scratch"/*.png >/dev/null
