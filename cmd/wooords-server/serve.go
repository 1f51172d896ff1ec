package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"

	"wooords/internal/cli"
	"wooords/internal/site"
	"wooords/net/server"
)

func serve(ctx context.Context, o *options, stderr io.Writer) (err error) {
	config := o.config
	if config.TeamID != "" && config.BundleID == "" {
		return cli.Usagef("--team-id needs --bundle-id, since the two together name the app")
	}
	if o.policy != "" {
		if config.PrivacyPolicy, err = readPolicy(o.policy); err != nil {
			return fmt.Errorf("read the privacy policy: %w", err)
		}
	}
	if o.intermediate != "" {
		if config.Intermediates, err = readCertificates(o.intermediate); err != nil {
			return err
		}
	}
	if o.web != "" {
		if config.Site, err = site.Handler(o.web); err != nil {
			return err
		}
	}
	// A port that is taken shows before a database is made or a large one is read.
	listener, err := net.Listen("tcp", o.listen)
	if err != nil {
		return err
	}
	defer listener.Close()

	config.Logger = slog.New(slog.NewJSONHandler(stderr, &slog.HandlerOptions{Level: o.logLevel}))
	config.Logger.Info("starting", "version", cli.Version, "rateLimits", !config.NoRateLimits)
	if stray := strayVariables(o.names); stray != nil {
		config.Logger.Warn("ignoring variables that are not settings", "names", stray)
	}
	go tuneCollector(ctx)
	s, err := server.Open(ctx, config)
	if err != nil {
		return err
	}
	return errors.Join(s.Serve(ctx, listener), s.Close())
}
