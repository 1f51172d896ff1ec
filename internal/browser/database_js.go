package browser

import (
	"context"
	"io/fs"
	"syscall/js"
	"time"

	"wooords/internal/browser/jsvalue"
)

const lockPatience = 5 * time.Second

// A database is the [save.Storage] in IndexedDB. Every call fails once open is done.
type database struct{ open context.Context }

func (d database) call(ctx context.Context, method string, args ...any) (js.Value, error) {
	return jsvalue.Await(ctx, page.Get("database").Call(method, args...))
}

func (d database) Lock() (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(d.open, lockPatience)
	defer cancel()
	holder := js.Global().Get("AbortController").New()
	unlock = func() { holder.Call("abort") }
	if _, err := d.call(ctx, "lock", holder.Get("signal")); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

func (d database) List() ([]string, error) {
	keys, err := d.call(d.open, "list")
	if err != nil {
		return nil, err
	}
	names := make([]string, keys.Length())
	for i := range names {
		names[i] = keys.Index(i).String()
	}
	return names, nil
}

func (d database) Read(name string, limit int) ([]byte, error) {
	array, err := d.call(d.open, "read", name)
	switch {
	case err != nil:
		return nil, err
	case array.IsUndefined():
		return nil, &fs.PathError{Op: "read", Path: name, Err: fs.ErrNotExist}
	}
	return jsvalue.Bytes(array, limit), nil
}

func (d database) Write(name string, data []byte) error {
	_, err := d.call(d.open, "write", name, jsvalue.Array(data))
	return err
}

func (d database) Rename(from, to string) error {
	moved, err := d.call(d.open, "rename", from, to)
	if err == nil && moved.IsUndefined() {
		return &fs.PathError{Op: "rename", Path: from, Err: fs.ErrNotExist}
	}
	return err
}

func (d database) Remove(name string) error {
	_, err := d.call(d.open, "remove", name)
	return err
}
