package store

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall/js"
)

// storage is from the page's storage.js.
var storage = js.Global().Get("gameStorage")

// revisionName holds a value that is new after each write.
const revisionName = "revision"

var errOvertaken = errors.New("another tab has written meanwhile")

// database is the browser's IndexedDB. Its methods wait for events, so no listener may call them.
type database struct {
	// revision is the one that the change under way has read from.
	revision string
}

func (*database) read(name string) ([]byte, error) {
	text, err := await("read", name)
	if text.IsUndefined() {
		return nil, cmp.Or(err, fs.ErrNotExist)
	}
	return []byte(text.String()), nil
}

func (*database) list(folder string) ([]string, error) {
	names, err := await("list", folder)
	return slices.DeleteFunc(strings.Split(names.String(), "\n"), func(name string) bool { return path.Ext(name) != ".json" }), err
}

// locked takes no lock, which a page over plain http cannot have. A change that another tab overtakes is made afresh.
func (d *database) locked(change func() error) error {
	for {
		revision, err := d.read(revisionName)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		d.revision = string(revision)
		if err := change(); !errors.Is(err, errOvertaken) {
			return err
		}
	}
}

func (d *database) commit(all changes) error {
	texts := map[string]any{}
	for name, data := range all {
		texts[name] = nil
		if data != nil {
			texts[name] = string(data)
		}
	}
	made, err := await("commit", texts, d.revision)
	if !made.Truthy() {
		return cmp.Or(err, errOvertaken)
	}
	return nil
}

// stamp never differs: the news of other tabs comes as a message.
func (*database) stamp() string { return "" }

// await calls a function of storage, and waits for its promise.
func await(function string, args ...any) (js.Value, error) {
	outcomes := make(chan js.Value, 1)
	settled := handler(func(all js.Value) { outcomes <- all.Index(0) })
	defer settled.Release()
	js.Global().Get("Promise").Call("allSettled", []any{storage.Call(function, args...)}).Call("then", settled)
	switch outcome := <-outcomes; {
	case outcome.Get("status").String() == "fulfilled":
		return outcome.Get("value"), nil
	case outcome.Get("reason").Truthy() && outcome.Get("reason").Get("name").String() == "QuotaExceededError":
		return js.Undefined(), errors.New("the browser's storage is full")
	}
	return js.Undefined(), errBlocked
}

func handler(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}
