package store

import (
	"errors"
	"io/fs"
	"strconv"
	"strings"
	"syscall/js"
)

// Open returns the store in the browser's local storage.
func Open() *Store {
	storage := localStorage{foreignWrites: new(int)}
	// A page gets this event for the writes of other tabs alone.
	js.Global().Call("addEventListener", "storage", js.FuncOf(func(js.Value, []js.Value) any {
		*storage.foreignWrites++
		return nil
	}))
	return newStore(storage)
}

// keyPrefix keeps our keys apart from those of other pages on the same site.
const keyPrefix = "futoshiki/"

type localStorage struct{ foreignWrites *int }

func (l localStorage) stamp() string { return strconv.Itoa(*l.foreignWrites) }

// call turns the exception of a full or forbidden storage into an error.
func (localStorage) call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		thrown := recover()
		if exception, ok := thrown.(js.Error); ok && exception.Get("name").String() == "QuotaExceededError" {
			err = errors.New("the browser's storage is full")
		} else if thrown != nil {
			err = errBlocked
		}
	}()
	// Merely getting the property may throw, which only a call can catch.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, args...), nil
}

func (l localStorage) read(name string) ([]byte, error) {
	value, err := l.call("getItem", keyPrefix+name)
	if err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), nil
}

func (l localStorage) write(name string, data []byte) error {
	_, err := l.call("setItem", keyPrefix+name, string(data))
	return err
}

func (l localStorage) rename(from, to string) error {
	data, err := l.read(from)
	if err != nil {
		return err
	}
	if err := l.write(to, data); err != nil {
		return err
	}
	return l.remove(from)
}

func (l localStorage) remove(name string) error {
	_, err := l.call("removeItem", keyPrefix+name)
	return err
}

func (l localStorage) list(folder string) ([]string, error) {
	var names []string
	for i := 0; ; i++ {
		key, err := l.call("key", i)
		if err != nil || key.IsNull() {
			return names, err
		}
		if name, ours := strings.CutPrefix(key.String(), keyPrefix); ours && strings.HasPrefix(name, folder+"/") && strings.HasSuffix(name, ".json") {
			names = append(names, name)
		}
	}
}

// locked takes no lock: a change reads and writes in one turn of the event
// loop, and a player acts in only one tab at a time.
func (localStorage) locked(change func() error) error { return change() }
