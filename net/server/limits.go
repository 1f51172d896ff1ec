package server

import (
	"cmp"
	"fmt"
	"math"
	"net/netip"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"wooords/net/protocol"
)

// limits holds one replica's rate limits. The zero value allows everything.
type limits struct {
	addressRequests, addressBulk, addressGuesses, registrations *limiter[netip.Addr]
	deviceRequests, deviceGuesses, relabels, exports, signIns   *limiter[protocol.DeviceID]
	deviceBulk, suggestions, invitations                        *limiter[protocol.DeviceID]

	addressRooms, addressMessages                *limiter[netip.Addr]
	deviceRooms, deviceMessages, deviceReactions *limiter[protocol.DeviceID]
	addressGreetings, addressSockets             *quota[netip.Addr]
	deviceSockets                                *quota[protocol.DeviceID]
}

// bulkUnit is what large bodies and stored records are paid for by. They have an
// allowance of their own, since an honest device seldom moves much, but then all at once.
const bulkUnit = smallBodySize

// newLimits leaves room at one address for a school, all starting at once, and
// for a device to send and fetch several lifetimes of play without a pause.
func newLimits(now func() time.Time) limits {
	return limits{
		addressRequests: newLimiter[netip.Addr]("requests from this address", 2000, time.Second/200, now),
		addressBulk:     newLimiter[netip.Addr]("large requests from this address", 512<<20/bulkUnit, time.Second/200, now),
		addressGuesses:  newLimiter[netip.Addr]("wrong codes from this address", 60, 10*time.Second, now),
		registrations:   newLimiter[netip.Addr]("new players from this address", 200, 10*time.Second, now),
		deviceRequests:  newLimiter[protocol.DeviceID]("requests from this device", 300, time.Second/10, now),
		deviceBulk:      newLimiter[protocol.DeviceID]("records to or from this device", 256<<20/bulkUnit, time.Second/10, now),
		deviceGuesses:   newLimiter[protocol.DeviceID]("wrong codes from this device", 10, time.Minute, now),
		relabels:        newLimiter[protocol.DeviceID]("changes of name or visibility from this device", 30, 10*time.Second, now),
		exports:         newLimiter[protocol.DeviceID]("exports to this device", 10, time.Minute, now),
		invitations:     newLimiter[protocol.DeviceID]("invitations from this device", 30, 30*time.Second, now),
		signIns:         newLimiter[protocol.DeviceID]("sign-ins from this device", 10, time.Minute, now),
		suggestions:     newLimiter[protocol.DeviceID]("suggestions from this device", 20, time.Minute, now),

		addressRooms:     newLimiter[netip.Addr]("new rooms from this address", 300, 5*time.Second, now),
		addressMessages:  newLimiter[netip.Addr]("moves from this address", 5000, time.Second/1000, now),
		addressGreetings: newQuota[netip.Addr]("connections being opened from this address", 500),
		addressSockets:   newQuota[netip.Addr]("connections from this address", 1000),
		deviceRooms:      newLimiter[protocol.DeviceID]("new rooms from this device", 30, time.Minute, now),
		deviceReactions:  newLimiter[protocol.DeviceID]("reactions from this device", 10, 3*time.Second, now),
		deviceMessages:   newLimiter[protocol.DeviceID]("moves from this device", 300, time.Second/10, now),
		deviceSockets:    newQuota[protocol.DeviceID]("connections from this device", 16),
	}
}

// chargeAddress has an address pay for a request with a body of some length.
func (l *limits) chargeAddress(address netip.Addr, length int) error {
	return charge(l.addressRequests, l.addressBulk, address, length)
}

// chargeDevice has a device pay for a request that it has signed.
func (l *limits) chargeDevice(device protocol.DeviceID, length int) error {
	return charge(l.deviceRequests, l.deviceBulk, device, length)
}

func charge[Key comparable](requests, bulk *limiter[Key], key Key, length int) error {
	if length > smallBodySize {
		return bulk.take(key, 1+length/bulkUnit)
	}
	return requests.take(key, 1)
}

// chargeReading has a device pay for the stored records that its sync has read. Each
// page of a long answer is paid for as bulk, in place of the request for it.
func (l *limits) chargeReading(device protocol.DeviceID, size int, more bool) {
	if more {
		l.deviceRequests.refund(device)
		size += bulkUnit
	}
	l.deviceBulk.owe(device, size/bulkUnit)
}

func (l *limits) chargeGuess(device protocol.DeviceID, address netip.Addr) error {
	return chargeBoth(l.deviceGuesses, device, l.addressGuesses, address)
}

// mayGuess returns what [limits.chargeGuess] would, and spends nothing.
func (l *limits) mayGuess(device protocol.DeviceID, address netip.Addr) error {
	return cmp.Or(l.deviceGuesses.check(device), l.addressGuesses.check(address))
}

func (l *limits) chargeRoom(device protocol.DeviceID, address netip.Addr) error {
	return chargeBoth(l.deviceRooms, device, l.addressRooms, address)
}

func (l *limits) chargeMessage(device protocol.DeviceID, address netip.Addr) error {
	return chargeBoth(l.deviceMessages, device, l.addressMessages, address)
}

// chargeBoth has a device and its address pay, or neither.
func chargeBoth(devices *limiter[protocol.DeviceID], device protocol.DeviceID, addresses *limiter[netip.Addr], address netip.Addr) error {
	if err := devices.take(device, 1); err != nil {
		return err
	}
	err := addresses.take(address, 1)
	if err != nil {
		devices.refund(device)
	}
	return err
}

// connect counts a socket that has greeted, until [limits.disconnect].
func (l *limits) connect(device protocol.DeviceID, address netip.Addr) error {
	if err := l.deviceSockets.enter(device); err != nil {
		return err
	}
	err := l.addressSockets.enter(address)
	if err != nil {
		l.deviceSockets.leave(device)
	}
	return err
}

func (l *limits) disconnect(device protocol.DeviceID, address netip.Addr) {
	l.deviceSockets.leave(device)
	l.addressSockets.leave(address)
}

// maxTracked bounds a limiter's memory. Past it, the longest idle are forgotten.
const maxTracked = 1 << 15

// A limiter has a token bucket for each key. A nil limiter allows everything.
type limiter[Key comparable] struct {
	what  string
	burst int
	rate  rate.Limit
	now   func() time.Time

	// mu covers reading the clock too: a bucket that sees time go back refills twice.
	mu      sync.Mutex
	buckets *simplelru.LRU[Key, *rate.Limiter]
}

// newLimiter allows a burst, and then one more in each interval.
func newLimiter[Key comparable](what string, burst int, interval time.Duration, now func() time.Time) *limiter[Key] {
	buckets, _ := simplelru.NewLRU[Key, *rate.Limiter](maxTracked, nil) // fails only for a size below 1
	return &limiter[Key]{what: what, burst: burst, rate: rate.Every(interval), now: now, buckets: buckets}
}

// take spends n of a key's allowance, or nothing and returns a [tooFast]. A key
// that is in debt cannot even take 0.
func (l *limiter[Key]) take(key Key, n int) error {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket, now := l.bucket(key), l.now()
	if bucket.AllowN(now, n) {
		return nil
	}
	return l.refusal(float64(n) - bucket.TokensAt(now))
}

// check returns what taking one would, and spends nothing.
func (l *limiter[Key]) check(key Key) error {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if lacking := 1 - l.bucket(key).TokensAt(l.now()); lacking > 0 {
		return l.refusal(lacking)
	}
	return nil
}

func (l *limiter[Key]) refusal(lacking float64) error {
	return tooFast{l.what, max(1, int(math.Ceil(lacking/float64(l.rate))))}
}

// owe spends n for work that is already done, even if that leaves a debt.
func (l *limiter[Key]) owe(key Key, n int) {
	if l == nil || n == 0 {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for ; n > 0; n -= l.burst { // a bucket lends no more than its burst at a time
		l.bucket(key).ReserveN(l.now(), min(n, l.burst))
	}
}

func (l *limiter[Key]) bucket(key Key) *rate.Limiter {
	bucket, ok := l.buckets.Get(key)
	if !ok {
		bucket = rate.NewLimiter(l.rate, l.burst)
		l.buckets.Add(key, bucket)
	}
	return bucket
}

// refund gives back one that was taken.
func (l *limiter[Key]) refund(key Key) {
	_ = l.take(key, -1) // there is always room for less
}

// tooFast is a [protocol.ErrTooFast] that knows when to come back.
type tooFast struct {
	what    string
	seconds int
}

func (e tooFast) Error() string {
	return fmt.Sprintf("too many %s: try again in %d s", e.what, e.seconds)
}

func (e tooFast) Unwrap() error { return protocol.ErrTooFast.Because(e.Error()) }
