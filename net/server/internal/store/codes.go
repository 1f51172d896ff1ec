package store

import (
	"context"
	"crypto/sha256"
	"math"
	"time"

	"wooords/net/protocol"
)

const linkCodeLife = 10 * time.Minute

// A codeKind is a kind of code that lets a device join a player.
type codeKind string

const (
	linkCode     codeKind = "link"
	recoveryCode codeKind = "recovery"
)

var errNoCode = protocol.ErrBadCode.Because("that code is unknown, used or out of date")

// IssueLinkCode returns a code with which one device can join the caller's player, soon.
func (s *Store) IssueLinkCode(ctx context.Context, caller Caller, e protocol.Edit) (protocol.IssuedCode, error) {
	code := protocol.NewCode(protocol.LinkCodeLength)
	account, err := s.edit(ctx, caller, e, replaceCode(linkCode, code, s.now().Add(linkCodeLife).Unix()))
	return protocol.IssuedCode{Code: code, Seconds: int(linkCodeLife.Seconds()), Account: account}, err
}

// IssueRecoveryCode returns a code with which any device can join the caller's player, until the next is issued.
func (s *Store) IssueRecoveryCode(ctx context.Context, caller Caller, e protocol.Edit) (protocol.IssuedCode, error) {
	code := protocol.NewCode(protocol.RecoveryCodeLength)
	account, err := s.edit(ctx, caller, e, replaceCode(recoveryCode, code, math.MaxInt64))
	return protocol.IssuedCode{Code: code, Account: account}, err
}

func replaceCode(kind codeKind, code string, expires int64) func(*transaction, *player) error {
	return func(tx *transaction, p *player) error {
		if err := tx.Exec(`DELETE FROM codes WHERE player = $1 AND kind = $2`, p.id, kind); err != nil {
			return err
		}
		return tx.Exec(`INSERT INTO codes (hash, kind, player, expires) VALUES ($1, $2, $3, $4)`, hashCode(code), kind, p.id, expires)
	}
}

func hashCode(typed string) []byte {
	sum := sha256.Sum256([]byte(protocol.TidyCode(typed)))
	return sum[:]
}

// Join merges the caller's player into that of a link or recovery code.
func (s *Store) Join(ctx context.Context, caller Caller, c protocol.CodeEntry) (protocol.Account, error) {
	return s.edit(ctx, caller, c.Edit, func(tx *transaction, p *player) error {
		var kind codeKind
		var owner playerID
		var usedBy protocol.DeviceID
		hash := hashCode(c.Code)
		err := tx.Row(`SELECT kind, player, used_by FROM codes WHERE hash = $1 AND expires > $2`, hash, s.now().Unix()).Scan(&kind, &owner, &usedBy)
		switch {
		case err != nil:
			return ifNoRow(err, errNoCode)
		case usedBy == caller.Device, kind == recoveryCode && owner == p.id:
			return nil // it worked, but the answer was lost
		case usedBy != "":
			return errNoCode
		case owner == p.id:
			return protocol.ErrBadCode.Because("that code is this account's own: enter it on the other device")
		case kind == linkCode:
			if err := tx.Exec(`UPDATE codes SET used_by = $2 WHERE hash = $1`, hash, caller.Device); err != nil {
				return err
			}
		}
		return s.merge(tx, p, owner)
	})
}
