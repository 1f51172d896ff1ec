package client

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"wooords/net/protocol"
)

const (
	// longestText and longestID are well above anything that an honest server sends.
	longestText = 1000
	longestID   = 64
)

// plain returns a server's text as one line of bounded length, safe to print.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, fmt.Sprintf("%.*s", longestText, text))
}

// plainError returns a server's refusal with a message that is safe to print.
func plainError(told protocol.Error) error {
	told.Message = plain(cmp.Or(told.Message, string(told.Code)))
	return &told
}

// answers reports whether a pull is a possible answer to a push.
func answers(pull protocol.Pull, push protocol.Push) bool {
	isFor := func(receipt protocol.Receipt, sent protocol.Record) bool { return receipt.Puzzle == sent.Puzzle }
	unnamed := func(r protocol.Record) bool { return r.Puzzle == "" || len(r.Puzzle) > longestID }
	return slices.EqualFunc(pull.Receipts, push.Records, isFor) &&
		len(pull.Records) <= protocol.MaxRecords && !slices.ContainsFunc(pull.Records, unnamed) &&
		pull.Revision >= 0 && (!pull.More || pull.Revision != push.Since)
}

// checkAccount makes an account's names plain.
func checkAccount(account *protocol.Account) error {
	if account.Player == "" || max(len(account.Linked), len(account.Removed)) > protocol.MaxDevices || len(account.Access.Key) > longestID || len(account.Access.Recovery) > longestID {
		return errBadAnswer
	}
	account.Name, account.FriendCode = plain(account.Name), plain(account.FriendCode)
	for _, people := range [...][]protocol.Person{account.Friends, account.Blocked} {
		for i := range people {
			people[i].Name = plain(people[i].Name)
		}
	}
	return nil
}

// checkPage passes on the answer to a [protocol.BoardQuery], with its names made plain.
func checkPage(page protocol.Page, err error) (protocol.Page, error) {
	if err != nil {
		return protocol.Page{}, err
	}
	if len(page.Entries) > min(page.Total, protocol.MaxPageSize) || page.Spread != nil && !isPossible(*page.Spread) {
		return protocol.Page{}, errBadAnswer
	}
	for i := range page.Entries {
		entry := &page.Entries[i]
		entry.Name, entry.Input = plain(entry.Name), plain(entry.Input)
	}
	return page, nil
}

// isPossible reports whether a spread is safe to draw.
func isPossible(s protocol.Spread) bool {
	return s.Band >= 0 && s.Band < protocol.SpreadBands && s.Behind >= 0 && slices.Min(s.Players[:]) >= 0
}
