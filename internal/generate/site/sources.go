package site

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/image/draw"
)

// Sources are what a site is made of, besides the files of package web.
type Sources struct {
	// Game is the WebAssembly, and Runtime the script that its Go toolchain supplies.
	Game, Runtime      []byte
	Music, Definitions []byte
	// Effects is a zip archive of the other sounds.
	Effects []byte
	// Pictures are under their paths in the assets.
	Pictures Files
	Icon     image.Image
}

// Settings are linked into the game. Any may be empty.
type Settings struct{ Version, Server, MaskedKey, Privacy, Contact string }

// Gather compiles the game in a checkout, and reads the files that go with it.
func Gather(ctx context.Context, checkout string, settings Settings) (Sources, error) {
	goRoot, err := runGo(ctx, checkout, "env", "GOROOT")
	if err != nil {
		return Sources{}, err
	}
	var sources Sources
	var icon []byte
	for path, data := range map[string]*[]byte{
		filepath.Join(goRoot, "lib/wasm/wasm_exec.js"):                &sources.Runtime,
		filepath.Join(checkout, "assets/sounds/browser/music.ogg"):    &sources.Music,
		filepath.Join(checkout, "assets/definitions/definitions.bin"): &sources.Definitions,
		filepath.Join(checkout, "packaging/icon/icon-1024.png"):       &icon,
	} {
		if *data, err = os.ReadFile(path); err != nil {
			return Sources{}, err
		}
	}
	if sources.Icon, err = png.Decode(bytes.NewReader(icon)); err != nil {
		return Sources{}, fmt.Errorf("read the icon: %w", err)
	}
	if sources.Pictures, err = readAll(os.DirFS(filepath.Join(checkout, "assets")), "pictures/*.png"); err != nil {
		return Sources{}, err
	}
	if sources.Effects, err = zipEffects(os.DirFS(filepath.Join(checkout, "assets/sounds"))); err != nil {
		return Sources{}, err
	}
	sources.Game, err = compile(ctx, checkout, settings)
	return sources, err
}

// zipEffects leaves out the files' times, so that the same sounds make the same archive.
func zipEffects(sounds fs.FS) ([]byte, error) {
	effects, err := readAll(sounds, "*.aifc")
	if err != nil {
		return nil, err
	}
	delete(effects, "music.aifc")
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(effects)) {
		file, err := archive.Create(name)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(effects[name]); err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return packed.Bytes(), err
}

func compile(ctx context.Context, checkout string, settings Settings) ([]byte, error) {
	dir, err := os.MkdirTemp("", "wooords-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	flags := "-s -w"
	for _, setting := range [][2]string{
		{"cli.Version", settings.Version}, {"release.Server", settings.Server}, {"clientkey.masked", settings.MaskedKey},
		{"release.Privacy", settings.Privacy}, {"release.Contact", settings.Contact},
	} {
		if variable, value := setting[0], setting[1]; strings.ContainsAny(value, " \t\r\n'\"") {
			return nil, fmt.Errorf("%q cannot be linked in, since it has a space or a quotation mark", value)
		} else if value != "" {
			flags += fmt.Sprintf(" -X wooords/internal/%s=%s", variable, value)
		}
	}
	// Without the commit stamped in, a game that has not changed is not downloaded again.
	game := filepath.Join(dir, "game.wasm")
	if _, err := runGo(ctx, checkout, "build", "-trimpath", "-buildvcs=false", "-ldflags", flags, "-o", game, "."); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(game)
	if err != nil {
		return nil, err
	}
	return joinSegments(module)
}

func runGo(ctx context.Context, dir string, args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Stderr = dir, &complaints
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaints.String())
	}
	return strings.TrimSpace(string(out)), nil
}

func scaleIcon(icon image.Image, side int) ([]byte, error) {
	scaled := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.CatmullRom.Scale(scaled, scaled.Bounds(), icon, icon.Bounds(), draw.Src, nil)
	var file bytes.Buffer
	err := png.Encode(&file, scaled)
	return file.Bytes(), err
}
