package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"wooords/net/protocol"
)

// askAsKit makes a signed request as the kit's own player, who is registered only if the
// server does not know them. Their secret is only a cache: losing it costs one more empty account.
func askAsKit[Request, Response any](server string, route protocol.Route[Request, Response], request Request) (response Response, _ error) {
	conn, err := newConnection(server)
	if err != nil {
		return response, err
	}
	defer conn.close()
	if err := conn.fetchToken(); err != nil {
		return response, err
	}
	conn.secret, _ = readSecret(server)
	response, err = askFor(conn, route, request)
	if !errors.Is(err, protocol.ErrBadSignature) && !errors.Is(err, protocol.ErrUnknownDevice) && !errors.Is(err, protocol.ErrDeleted) {
		return response, err
	}
	if err := conn.register(); err != nil {
		return response, err
	}
	_ = keepSecret(server, conn.secret)
	return askFor(conn, route, request)
}

// secretPath differs for each server, so that none learns the secret for another.
func secretPath(server string) (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, program, fmt.Sprintf("%.8x", sha256.Sum256([]byte(server)))), err
}

func readSecret(server string) (protocol.Secret, error) {
	path, err := secretPath(server)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func keepSecret(server string, secret protocol.Secret) error {
	path, err := secretPath(server)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(secret))
}
