//go:build !js && !ios

// Wooords is a word puzzle: nine fridge magnets, one key letter, as many words
// as you can make.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"wooords/internal/app"
	"wooords/internal/cli"
	"wooords/internal/rules/room"
	"wooords/net/client"
)

const usage = `Usage: wooords [OPTIONS]

Nine fridge magnets, one key letter, as many words as you can make.`

func main() {
	os.Exit(cli.Status("wooords", os.Stderr, run(os.Args[1:])))
}

func run(args []string) error {
	var options app.Options
	flags := flag.NewFlagSet("wooords", flag.ContinueOnError)
	flags.StringVar(&options.DataDir, "data-dir", "", "keep the save in `DIR`")
	flags.StringVar(&options.Assets, "assets", "", "read views, the theme and sounds from `DIR`, and reload them as they change")
	flags.BoolVar(&options.Mute, "mute", false, "play no sound, and open no sound device")
	flags.Func("server", "use the server at `URL` for boards and sync", func(address string) (err error) {
		options.Server, err = client.ParseAddress(address)
		return err
	})
	flags.Func("play", "go straight to the puzzle `ID`: level/14, daily/2026-12-25, twist/7, jam, deflnoruw/w or room/CODE", func(id string) (err error) {
		options.Play, err = room.ParseID(id)
		return err
	})
	flags.Func("size", "open a window of `WxH` points", func(size string) (err error) {
		options.Width, options.Height, err = parseSize(size)
		return err
	})
	if err := cli.Parse(flags, usage, args, os.Stdout); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return cli.Usagef("unexpected argument %q", flags.Arg(0))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return app.Run(ctx, options)
}

func parseSize(size string) (width, height int, err error) {
	const smallest, largest = 200, 8192
	w, h, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(size, "×", "x")), "x")
	width, _ = strconv.Atoi(strings.TrimSpace(w))
	height, _ = strconv.Atoi(strings.TrimSpace(h))
	if min(width, height) < smallest || max(width, height) > largest {
		return 0, 0, fmt.Errorf("want a size such as 390x844, with each side from %d to %d", smallest, largest)
	}
	return width, height, nil
}
