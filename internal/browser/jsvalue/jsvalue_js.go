// Package jsvalue takes promises and bytes between Go and JavaScript.
package jsvalue

import (
	"context"
	"errors"
	"syscall"
	"syscall/js"
)

// Await returns what a promise comes to. It must not be called from a callback.
func Await(ctx context.Context, promise js.Value) (js.Value, error) {
	type outcome struct {
		value js.Value
		err   error
	}
	settled := make(chan outcome, 1)
	var fulfil, reject js.Func
	settle := func(o outcome) {
		fulfil.Release()
		reject.Release()
		settled <- o
	}
	fulfil = js.FuncOf(func(_ js.Value, args []js.Value) any {
		settle(outcome{value: args[0]})
		return nil
	})
	reject = js.FuncOf(func(_ js.Value, args []js.Value) any {
		settle(outcome{err: errorOf(args[0])})
		return nil
	})
	promise.Call("then", fulfil, reject)
	select {
	case o := <-settled:
		return o.value, o.err
	case <-ctx.Done():
		return js.Undefined(), ctx.Err()
	}
}

func errorOf(thrown js.Value) error {
	switch {
	case thrown.Type() != js.TypeObject:
		return errors.New("the browser refused")
	case thrown.Get("name").String() == "QuotaExceededError":
		return syscall.ENOSPC
	}
	return errors.New(thrown.Get("message").String())
}

// Array returns a copy of data as a Uint8Array.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// Bytes returns a copy of a Uint8Array, cut off after limit bytes.
func Bytes(array js.Value, limit int) []byte {
	data := make([]byte, min(array.Length(), limit))
	js.CopyBytesToGo(data, array)
	return data
}
