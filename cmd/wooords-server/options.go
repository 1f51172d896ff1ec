package main

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"strings"

	"wooords/net/protocol"
	"wooords/net/server"
)

const dbUsage = "use this `DB`: an SQLite file, or a postgres:// URL"

type options struct {
	listen       string
	logLevel     slog.Level
	intermediate string
	web          string
	config       server.Config
}

func defineOptions(flags *flag.FlagSet) *options {
	o := &options{listen: "127.0.0.1:8080"}
	flags.Func("listen", "listen on this `ADDR`; port 0 picks a free one (default "+o.listen+")", o.setListen)
	flags.StringVar(&o.config.DB, "db", "wooords.db", dbUsage)
	flags.StringVar(&o.web, "web", "", "also serve the game for browsers, from the `DIR` that make web built")
	flags.Func("client-keys", "accept these `KEYS`, with commas between (default: this build's own)", eachOf(o.addClientKey))
	flags.Func("trusted-proxies", "believe X-Forwarded-For from these `ADDRS` or ranges, with commas between", eachOf(o.addProxy))
	flags.BoolVar(&o.config.NoRateLimits, "no-rate-limits", false, "limit nobody's rate of requests, for measuring load")
	flags.StringVar(&o.config.BundleID, "bundle-id", "", "accept Game Center identities for the app with this `ID`")
	flags.StringVar(&o.intermediate, "game-center-intermediate", "", "read Game Center's intermediate certificates from this `FILE`, PEM or DER")
	flags.TextVar(&o.logLevel, "log-level", slog.LevelInfo, "log from this `LEVEL` up: debug, info, warn or error")
	return o
}

// eachOf returns a flag's setter for a list with commas.
func eachOf(add func(item string) error) func(string) error {
	return func(list string) error {
		for item := range strings.SplitSeq(list, ",") {
			item = strings.TrimSpace(item)
			if item == "" {
				continue
			}
			if err := add(item); err != nil {
				return err
			}
		}
		return nil
	}
}

func (o *options) setListen(address string) error {
	o.listen = strings.TrimSpace(address)
	if _, _, err := net.SplitHostPort(o.listen); err != nil {
		return errors.New("an address is HOST:PORT, or :PORT for every interface")
	}
	return nil
}

func (o *options) addClientKey(key string) error {
	o.config.ClientKeys = append(o.config.ClientKeys, protocol.ClientKey(key))
	return nil
}

func (o *options) addProxy(text string) error {
	proxy, err := netip.ParsePrefix(text)
	if address, notOne := netip.ParseAddr(text); notOne == nil {
		proxy, err = address.Unmap().Prefix(address.Unmap().BitLen())
	}
	if err != nil {
		return fmt.Errorf("%q is not an IP address, or a range such as 10.0.0.0/8", text)
	}
	o.config.TrustedProxies = append(o.config.TrustedProxies, proxy)
	return nil
}

func readCertificates(path string) (*x509.CertPool, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var der []byte
	for block, rest := pem.Decode(file); block != nil; block, rest = pem.Decode(rest) {
		der = append(der, block.Bytes...)
	}
	if der == nil {
		der = file
	}
	certificates, err := x509.ParseCertificates(der)
	if err != nil || len(certificates) == 0 {
		return nil, fmt.Errorf("%s does not hold certificates in PEM or DER", path)
	}
	pool := x509.NewCertPool()
	for _, certificate := range certificates {
		pool.AddCert(certificate)
	}
	return pool, nil
}
